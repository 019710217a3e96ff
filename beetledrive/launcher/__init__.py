"""What the Start menu runs: `serve`, with message boxes in place of a console."""
