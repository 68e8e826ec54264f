"""Teaching the network by self-play, with an on-policy actor-critic. It needs the extra `train`.

Each step, the `trainer` draws pairs of decks from a `curriculum` and sends them to the workers as `lessons`. A worker
plays them, keeping the `experience` and making `trials` of other moves, and the `floating` network and the `objective`
turn that into a gradient. The trainer adds the gradients up and moves the `parameters`.
"""
