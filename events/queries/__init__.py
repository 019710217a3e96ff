"""Reading what is stored, for pages, documents and services."""
