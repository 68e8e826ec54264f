"""A run folder gives its result again only while nothing that could change a game has changed."""

import pickle

import msgspec
import pytest

import optcg
from optcg import Deck, OptcgError
from optcg.handlers import handler
from optcg.simulations.agents import names

THIN = Deck("ST01-001", {"ST01-003": 4, "ST01-004": 4, "ST01-006": 4, "ST01-014": 1}, "thin")


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(agents="random", jobs=1, **options):
        result = optcg.simulate(THIN, THIN, 2, agents=agents, out="run", allow_illegal=True, jobs=jobs, **options)
        assert result.failures == ()
        return result.play_seconds  # which is equal only if the games were not played again

    return play


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("source", ["place = lambda: int(READ)", "PLACE = int(READ)\nplace = lambda: PLACE"])
def test_a_file_that_an_agent_reads(play, tmp_path, source, jobs):
    source = "from pathlib import Path\n" + source.replace("READ", "Path('choice.txt').read_text()")
    (tmp_path / "bot.py").write_text(f"{source}\nclass Bot:\n def choose(self, view, d): return d.options[place()]")
    (tmp_path / "choice.txt").write_text("0")
    first = play("bot.py:Bot", jobs)
    (tmp_path / "notes.txt").write_text("unread")
    assert play("bot.py:Bot", jobs) == first
    (tmp_path / "choice.txt").write_text("-1")
    with pytest.raises(OptcgError, match=r"differs in: the file choice\.txt"):
        play("bot.py:Bot", jobs)


def test_a_file_that_a_handler_reads(play, tmp_path):
    amount = tmp_path / "amount.txt"
    amount.write_text("1")
    draws = handler("ST01-001", "extra", when="[End of Your Turn]")(lambda ctx: ctx.draw(int(amount.read_text())))
    ruleset = optcg.load_ruleset(draws)
    assert play(ruleset=ruleset) == play(ruleset=ruleset)
    amount.write_text("2")
    with pytest.raises(OptcgError, match=r"amount\.txt"):
        play(ruleset=ruleset)


def test_a_variable_that_an_agent_reads(play, tmp_path, monkeypatch):
    choose = "def choose(self, view, d): return d.options[int(os.environ.get('BOT_PLACE', 0))]"
    (tmp_path / "bot.py").write_text(f"import os\nclass Bot:\n {choose}")
    play("bot.py:Bot")
    monkeypatch.setenv("BOT_PLACE", "-1")
    with pytest.raises(OptcgError, match="environment variables"):
        play("bot.py:Bot")


class Fixed:
    def __init__(self, place):
        self.place = place

    def choose(self, view, decision):
        return decision.options[self.place]


def test_an_object_s_attributes(play):
    assert play(Fixed(0)) == play(Fixed(0))
    with pytest.raises(OptcgError, match="from Python"):
        play(Fixed(-1))


def test_what_a_handler_closes_over(play):
    def drawing(count):
        return optcg.load_ruleset(handler("ST01-003", "extra", when="[On Play]")(lambda ctx: ctx.draw(count)))

    assert play(ruleset=drawing(1)) == play(ruleset=drawing(1))
    with pytest.raises(OptcgError, match="from Python"):
        play(ruleset=drawing(2))


def test_a_shipped_model(play, tmp_path, monkeypatch):
    model = tmp_path / "model"
    monkeypatch.setitem(names._BUILT_IN, "random", names._BUILT_IN["random"]._replace(file=lambda _: model))
    model.write_text("old")
    assert play() == play()
    model.write_text("new")
    with pytest.raises(OptcgError, match="differs in: shipped models"):
        play()


def test_a_card_is_the_same_after_a_pickle(play):
    card = msgspec.structs.replace(optcg.load_ruleset().cards["ST01-014"], cost=0)
    assert play(ruleset=optcg.load_ruleset(cards=[card])) == play(
        ruleset=pickle.loads(pickle.dumps(optcg.load_ruleset(cards=[card])))
    )
