"""Narration says what an ability does, and never guesses."""

import msgspec

import optcg
from optcg.engine.lowering.ruleset import HandlerInfo
from optcg.simulations.replays.ability_texts import ability_texts

LUFFY = "uses Monkey.D.Luffy (ST01-001): [Activate: Main] [Once Per Turn] Give"


def test_a_game_is_told_with_the_text_of_its_abilities(cli, tmp_path):
    told = cli("simulate", "ST01", "ST02", "-v", "--agents", "random", "--record", tmp_path).err
    assert LUFFY in told
    assert ", ability " not in told
    assert LUFFY in cli("replay", *tmp_path.iterdir()).out


def test_an_ability_that_an_absent_handler_played_is_not_told_as_printed():
    handler = HandlerInfo("ST01-001", "1", "mine", "file", "mine.py:3", summary="Draws a card.")
    ruleset = optcg.load_ruleset()
    assert ability_texts(["ST01-001", "NO-1"], ruleset, {"ST01-001": [handler]}) == {"ST01-001": {"1": "Draws a card."}}
    silent = msgspec.structs.replace(handler, summary="")
    assert ability_texts(["ST01-001"], ruleset, {"ST01-001": [silent]}) == {"ST01-001": {}}
