"""Keep or redraw. `openings` plays games with that choice fixed, for one hand's `verdict` or for a deck's `guide`."""
