"""Looking for faults in the engine by playing a great many random games.

`games` plays decks from `dealing` or from a `deck_file`, and `abilities` plays `boards` that are aimed at one ability.
`checking` holds every state to the invariants, and `probes` a sample of them to the costly ones. A fault goes through
`shrinking` into the `tally`, as a `reproduction`.
"""
