"""Reading lists of bookings: file bytes in, rows of players out.

`files` makes rows of text, `shape` finds their header, `columns` gives each column a
role, and `bookings` reads each row. The words that are understood are in `headings`
and `values`, and the rules for who a row books are in `people`.
"""
