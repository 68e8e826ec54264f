"""Which build of the engine is running."""


def is_compiled() -> bool:
    # Compiled functions are built-ins, which have no code object.
    return not hasattr(is_compiled, "__code__")
