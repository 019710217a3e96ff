"""One module for each command, which Django finds by its name."""
