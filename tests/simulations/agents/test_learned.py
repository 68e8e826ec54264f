"""The network: its arithmetic, its file, and cards that it has never met."""

import random
from array import array

import msgspec
import pytest

import optcg
from optcg.simulations.agents.learned import numpy_kernel
from optcg.simulations.agents.learned.model import SHIPPED_PATH, load_model, save_model
from optcg.simulations.features.sparse.rows import END
from optcg.simulations.runs.child import can_fork
from optcg.testing import Board, InPlay, Scenario, invent


def shorts(*values):
    return array("h", values).tobytes()


def test_a_layer_multiplies_in_fixed_point_and_rectifies():
    weights, inputs = shorts(1024, 512, -2048, 0), shorts(100, 50)  # [[1, 0.5], [-2, 0]]
    assert numpy_kernel.layer(weights, inputs, shorts(1, 2), False) == shorts(126, -198)
    assert numpy_kernel.layer(weights, inputs, shorts(1, 2), True) == shorts(126, 0)


@pytest.mark.parametrize("largest", [300, 32767])  # the second overflows every sum
def test_the_compiled_kernel_gives_the_integers_of_its_twin(largest):
    kernel = pytest.importorskip("optcg.simulations.agents.learned._kernel")
    chance = random.Random(largest)

    def noise(count):
        return shorts(*(chance.randint(-largest, largest) for _ in range(count)))

    for width, outputs in [(64, 1), (128, 7), (256, 64), (192, 131)]:
        table, start, readout = noise(40 * width), noise(width), noise(width)
        rows = array("i", chance.choices(range(40), k=90))
        lists = array("i", [3, 9, END, END, *rows, END])
        calls = [
            ("sum_rows", table, rows, start),
            ("padding", bytearray(width)),
            ("score_lists", table, lists, start, readout),
            *(("layer", noise(outputs * width), start, noise(outputs), rectified) for rectified in (False, True)),
        ]
        for name, *arguments in calls:
            assert getattr(kernel, name)(*arguments) == getattr(numpy_kernel, name)(*arguments), name


def test_the_compiled_kernel_reads_nothing_outside_its_table():
    kernel = pytest.importorskip("optcg.simulations.agents.learned._kernel")
    for row in (-1, 2):
        with pytest.raises(ValueError, match="do not fit"):
            kernel.sum_rows(bytes(2 * 128), array("i", [row]), bytes(128))


def test_the_shipped_model_is_small_and_the_default():
    assert SHIPPED_PATH.stat().st_size <= 10_000_000
    assert optcg.simulate("ST01", "ST02", 1, jobs=1).agents == ("learned", "learned")


def digest_with(agent):
    return optcg.simulate("ST01", "ST02", 2, agents=agent, jobs=1).digest


def test_a_copy_of_the_model_plays_the_same_games(tmp_path):
    save_model(load_model(SHIPPED_PATH), tmp_path / "copy.json")
    assert digest_with(f"learned:{tmp_path / 'copy.json'}") == digest_with("learned")


def test_forked_workers_play_by_the_model_as_it_was_read(tmp_path):
    if not can_fork():
        pytest.skip("a fresh worker reads the file itself")
    file = tmp_path / "training.json"
    save_model(load_model(SHIPPED_PATH), file)
    result = optcg.simulate(
        "ST01", "ST02", 2, agents=f"learned:{file}", jobs=2, progress=lambda *_: file.write_text("replaced")
    )
    assert result.digest == digest_with("learned")


def with_matrix(name, change):
    model = load_model(SHIPPED_PATH)
    return msgspec.structs.replace(model, matrices={**model.matrices, name: change(model.matrices[name])})


def test_a_model_from_before_a_fact_was_added_still_plays(tmp_path):
    save_model(with_matrix("position: delayed effect", lambda data: b""), tmp_path / "older.json")
    result = optcg.simulate("ST01", "ST02", 1, agents=f"learned:{tmp_path / 'older.json'}", jobs=1)
    assert sum(result.wins) == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data.replace(b'"version":1', b'"version":2', 1), "format version 2"),
        (lambda data: data.replace(b'"any card"', b'"any Card"', 1), "checksum"),
        (lambda data: b"\x80\x04\x95cos\nsystem\n", "not from optcg"),
    ],
)
def test_a_spoilt_model_is_refused_with_its_cause(cli, tmp_path, spoil, cause):
    (tmp_path / "model.json").write_bytes(spoil(SHIPPED_PATH.read_bytes()))
    run = cli("simulate", "ST01", "ST02", "-n", 1, "--agents", f"learned:{tmp_path / 'model.json'}")
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


@pytest.mark.parametrize(
    ("change", "cause"), [(lambda data: data[:-256], "wrong size"), (lambda data: data * 2, "later")]
)
def test_a_model_of_another_shape_is_refused(tmp_path, change, cause):
    save_model(with_matrix("trunk", change), tmp_path / "model.json")
    with pytest.raises(optcg.OptcgError, match=cause):
        optcg.agent(f"learned:{tmp_path / 'model.json'}")


@pytest.mark.parametrize("agent", ["learned", "search:8"])
def test_a_new_cards_effect_is_aimed_at_the_best_target(agent):
    sniper = invent("[On Play] K.O. up to 1 of your opponent's Characters.", cost=5, power=6000)
    small, large = invent(cost=1, power=1000), invent(cost=8, power=9000)
    me = Board(leader=InPlay(rested=True), hand=[sniper], don=5)
    with Scenario(me, Board(characters=[small, large])) as table:
        table.play(sniper)
        table.game.apply(optcg.suggest(table.game, agent))
        assert table.opponent.trash == [large.id]
