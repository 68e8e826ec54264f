"""The scenario language: declare a board, act as a player, answer prompts, assert.

with Scenario(Board(hand=["ST01-015"], don=4), Board(characters=["ST02-004"])) as table:
    table.play("ST01-015")
    table.choose("ST02-004")
    assert table.opponent.trash == ["ST02-004"]
"""

from optcg.simulations.checks.handler_check import check_card
from optcg.testing.boards import FILLER, Board, FaceUp, InPlay
from optcg.testing.errors import ScenarioError
from optcg.testing.handles import CardHandle, PlayerHandle
from optcg.testing.inventing import invent
from optcg.testing.scenario import Scenario

__all__ = [
    "FILLER",
    "Board",
    "CardHandle",
    "FaceUp",
    "InPlay",
    "PlayerHandle",
    "Scenario",
    "ScenarioError",
    "check_card",
    "invent",
]
