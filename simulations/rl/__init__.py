"""Environments for reinforcement learning.

`columns` names every number in an observation. `printed` fills those that come from a card's atoms, and the compiled
`encoder` those that come from the position. `arrays` joins them, and `episodes` plays the games of the
environments in `aec` and `single`.
"""
