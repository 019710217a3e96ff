"""A site's accounts: signing in by email, committees, and leaving."""
