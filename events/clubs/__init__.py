"""A group that meets again and again: its members, its nights and its seasons."""
