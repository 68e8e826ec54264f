"""From a simulated win rate to what to expect between people.

A simulated logit is the gap between two Leaders' strengths, and a part that is left for the pair. The first is mostly
how well the agent pilots each, so a forecast keeps little of it, and more of the second. The `calibration` holds the
strengths and how much to keep, `fitting` finds both, and `forecasting` applies them.
"""
