"""The default agent: a small network that taught itself by self-play.

A `model` is its weights. The `network` applies them in integers, through `_kernel.c` or its twin `numpy_kernel`, and
the `policy` turns that into moves.
"""
