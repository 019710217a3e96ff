"""Reads. Nothing here changes stored data."""
