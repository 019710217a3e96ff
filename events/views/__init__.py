"""The pages. They read a form, call a service or a query, and answer."""
