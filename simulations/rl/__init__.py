"""Environments for reinforcement learning. `episodes` plays the games of those in `aec` and `single`."""
