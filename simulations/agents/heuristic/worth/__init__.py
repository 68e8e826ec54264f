"""What cards, Life, attacks and effects are worth to one seat in one position."""
