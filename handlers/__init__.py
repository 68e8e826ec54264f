"""Card handlers: abilities written by hand, for cards that the grammar cannot read. `docs/handlers.md` is the guide."""

from optcg.handlers.context import Context
from optcg.handlers.declaring import Handler, define, handler
from optcg.handlers.errors import HandlerError
from optcg.handlers.pieces import GameCard, PlayerAreas
from optcg.handlers.reader import Reader
from optcg.handlers.registry import Registry

__all__ = ["Context", "GameCard", "Handler", "HandlerError", "PlayerAreas", "Reader", "Registry", "define", "handler"]
