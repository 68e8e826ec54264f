"""Reading cards from public data sets and hand-written files."""
