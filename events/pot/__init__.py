"""Entry money that is paid out as prizes."""
