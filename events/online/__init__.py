"""A site's booking page, with its waiting list and reminders."""
