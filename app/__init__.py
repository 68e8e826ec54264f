"""A rules engine for the One Piece Card Game.

The public API is what `__init__.pyi` lists, and `optcg.events`, `optcg.testing`, `optcg.handlers`, `optcg.rl`,
`optcg.reports` and `optcg.effects.atoms`.
"""

import lazy_loader

from optcg.engine.version import VERSION

__version__ = VERSION

# Each name is imported on first use, so that a command pays only for what it needs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
