"""Events: their stored data, their pages and their commands."""
