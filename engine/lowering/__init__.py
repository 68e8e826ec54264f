"""Lowering: atoms to native objects, once for each card. It refuses whatever the engine would not honour."""
