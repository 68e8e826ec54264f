"""What the agents make of a card, an ability or a deck, whatever the position. Each is worked out once."""
