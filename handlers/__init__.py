"""Card handlers: abilities written by hand, for cards that the grammar cannot read. `docs/handlers.md` is the guide."""

from optcg.handlers.context.acting import Context
from optcg.handlers.context.game_cards import GameCard
from optcg.handlers.context.player_areas import PlayerAreas
from optcg.handlers.context.reading import Reader
from optcg.handlers.declaring import Handler, define, handler
from optcg.handlers.errors import HandlerError
from optcg.handlers.registry import Registry

__all__ = ["Context", "GameCard", "Handler", "HandlerError", "PlayerAreas", "Reader", "Registry", "define", "handler"]
