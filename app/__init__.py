"""A rules engine for the One Piece Card Game."""

__version__ = "0.1.0"
