"""Reviewing a game.

`sources` finds the games in a player's files. A game is cut into `choices`, `judging` plays each out beside the other
moves, and `phrases` puts the moves in a player's words. The `curve` has the win chance and the luck. `reviewing` puts
these together as `findings`.
"""
