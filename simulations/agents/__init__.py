"""The built-in players, and users' own.

The heuristic has three parts: `reading` studies each card once, `worth` puts a number on things in a position, and
`deciding` picks options by those numbers. The search plays the heuristic's games out.
"""
