"""The rule book by chapter, who knows which card, and the machine that runs them."""
