"""What a handler's function is given.

`Context` (acting) extends `Questions` (asking), which extends `Reader` (reading). They hand out `GameCard` and
`PlayerAreas`. None of these touches the game itself: each step goes through the `Call` that is under way, which is
what lets an `EffectCall` replay it and a `PermanentCall` put it in the right layer.
"""
