"""A lookahead, which knows neither the hidden cards nor the opponent's list.

It is handed an `evaluator`. A `lookahead` plays moves out in deals of the unseen cards, and the `agent` spends its
playouts on the moves that are still in the running.
"""
