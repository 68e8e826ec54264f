"""A seat's view and options as numbers, for the network and for reinforcement learning alike."""
