"""Checks on the engine and on handlers: the invariants, the soak and the handler check."""
