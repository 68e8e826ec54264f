"""The network's inputs: each fact that holds is the number of a row of weights, and the network adds those rows up.

A row belongs to one of the `families` of facts, or to a card in one of its roles. `position` lists the rows of what a
seat sees, and `main_moves` and `answers` those of its `moves`. A card's rows come from its `traits`, and what it would
do just now from their `prospects`, so a card that the network has never met starts from cards like it.
An `outlook` holds the sums that both need, and `danger` says how near a move leaves either side to winning.
"""
