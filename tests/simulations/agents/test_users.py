from pathlib import Path

import pytest

from optcg import OptcgError, new_game, simulate, suggest

EXAMPLE = f"{Path(__file__).parents[3] / 'examples' / 'aggressive_agent.py'}:Aggressive"


def agent_file(folder, body, name="Mine"):
    path = folder / "mine.py"
    path.write_text(f"import random\nclass Mine:\n    {body}\n")
    return f"{path}:{name}"


def test_the_example_beats_random():
    result = simulate("ST01", "ST01", 10, agents=(EXAMPLE, "random"), jobs=1)
    assert result.errors == 0
    assert result.wins[0] >= 8


def test_an_agent_with_memory_and_chance_plays_alike_on_any_number_of_workers(tmp_path):
    body = """seen = 0
    def choose(self, view, decision):
        self.seen += 1
        return decision.options[(self.seen + random.randrange(9)) % len(decision.options)]"""
    spec = agent_file(tmp_path, body)
    one, two = (simulate("ST01", "ST02", 4, agents=(spec, "greedy"), jobs=jobs) for jobs in (1, 2))
    assert (one.errors, one.digest) == (0, two.digest)


@pytest.mark.parametrize("helper", ["taste", "tastes.taste", ".taste"])
@pytest.mark.parametrize(("at_the_top", "when_choosing"), [("{}", "pass"), ("pass", "{}"), ("{}", "{}")])
def test_two_versions_of_an_agent_each_get_the_modules_beside_them(tmp_path, helper, at_the_top, when_choosing):
    source = f"""{at_the_top}
class Bot:
    def choose(self, view, decision):
        {when_choosing}
        return decision.options[PLACE]
""".replace("{}", f"from {helper} import PLACE")
    for version, place in [("old", 0), ("new", -1)]:
        taste = tmp_path.joinpath(version, *helper.split(".")).with_suffix(".py")
        taste.parent.mkdir(parents=True)
        taste.write_text(f"PLACE = {place}")
        (tmp_path / version / "bot.py").write_text(source)
    game = new_game("ST01", "ST02", seed=1)
    first, last = game.decision.options
    chosen = [suggest(game, f"{tmp_path / version / 'bot.py'}:Bot") for version in ("old", "new", "old", "new")]
    assert chosen == [first, last, first, last]


@pytest.mark.parametrize("answer", ["0", "None", "__import__('optcg').Option('end_turn')"])
def test_an_illegal_answer_is_named(tmp_path, answer):
    spec = agent_file(tmp_path, f"def choose(self, view, decision): return {answer}")
    with pytest.raises(OptcgError, match=r"Mine\.choose returned .* not one of `decision\.options`"):
        suggest(new_game("ST01", "ST02", seed=1), spec)


@pytest.mark.parametrize(
    ("body", "name", "message"),
    [
        ("pass", "Mine", "needs a method"),
        ("def choose(self, view): pass", "Mine", "must take a view and a decision"),
        ("def choose(self, view, decision): pass", "Other", "no class 'Other'; its agents are: Mine"),
        ("x = 1 / 0", "Mine", "mine.py:3: ZeroDivisionError"),
        ("def (", "Mine", "SyntaxError"),
        ("def __init__(self, x): pass\n    def choose(self, view, decision): pass", "Mine", r"Mine\(\) raised"),
    ],
)
def test_a_faulty_file_is_explained(tmp_path, body, name, message):
    with pytest.raises(OptcgError, match=message):
        simulate("ST01", "ST02", 1, agents=agent_file(tmp_path, body, name))


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("clever", "unknown agent"),
        ("missing.py:Mine", "no agent file"),
        ("mine.py", "unknown agent"),
        ("search:0", "playouts"),
        ("search:many", "playouts"),
    ],
)
def test_a_bad_name_is_explained(spec, message):
    with pytest.raises(OptcgError, match=message):
        simulate("ST01", "ST02", 1, agents=spec)
