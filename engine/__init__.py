"""The game-state machine."""
