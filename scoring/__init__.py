"""The rules core: no Django, no I/O, and randomness passed in."""
