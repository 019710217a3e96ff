"""Reading lists of bookings: file bytes in, rows of players out."""
