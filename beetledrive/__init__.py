"""The Django project: its settings, its web server and its static files."""
