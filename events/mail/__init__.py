"""A site's outbox, and the wording of its mail."""
