"""Reading lists of bookings: file bytes in, orders out.

`files` makes rows of text, `shape` finds their header, `columns` gives each column a
role, and `bookings` reads the rows as `orders`. The words that are understood are in
`sites`, `vocabulary`, `values` and `items`. `matching` and `merging` then work out what
those orders change in an event, given the `listings` that earlier lists left there.
"""
