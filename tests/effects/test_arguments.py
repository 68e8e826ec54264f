from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path, PurePath
from typing import Literal, TypedDict, Unpack

import pytest

from optcg.effects.arguments import checked, checks_arguments, whole_number
from optcg.effects.errors import OptcgError


class Options(TypedDict, total=False):
    seed: int


@checks_arguments
def run(deck: str | Path, games: int = 1, *, first: Literal["a", "b"] = "a", **options: Unpack[Options]):
    return deck, games, first, options


@pytest.mark.parametrize(
    ("args", "kwargs", "message"),
    [
        ((5,), {}, "`deck` must be a string or a path, not 5"),
        (("x", "100"), {}, "`games` must be a whole number, not '100'"),
        (("x",), {"games": 2.5}, "`games` must be a whole number, not 2.5"),
        (("x",), {"first": 0}, "`first` must be 'a' or 'b', not 0"),
        (("x",), {"seed": None}, "`seed` must be a whole number, not None"),
    ],
)
def test_a_wrong_argument_is_named(args, kwargs, message):
    with pytest.raises(OptcgError) as raised:
        run(*args, **kwargs)
    assert str(raised.value) == message
    assert isinstance(raised.value, TypeError)


def test_numpy_values_become_plain_ones():
    np = pytest.importorskip("numpy")
    assert repr(run(np.str_("x"), np.int64(3), seed=np.uint8(4))) == "('x', 3, 'a', {'seed': 4})"
    assert repr(checked({"a": np.float32(0.5)}, Iterable[str] | Mapping[str, float], "shares")) == "{'a': 0.5}"
    assert repr(checked(np.array(["a", "b"]), Sequence[str], "decks")) == "['a', 'b']"
    assert checked(np.True_, bool, "log") is True


@pytest.mark.parametrize(
    ("value", "annotation"),
    [
        ("no", bool),
        (True, int),
        ("ab", Sequence[str]),
        ([1], list[str]),
        ({"a": "1"}, Mapping[str, float]),
        (1, Callable),
    ],
)
def test_what_would_be_misread_is_refused(value, annotation):
    with pytest.raises(OptcgError, match="`it` must be"):
        checked(value, annotation, "it")


def test_a_generator_survives_a_failed_alternative():
    assert checked(iter("ab"), list[int] | list[str], "it") == ["a", "b"]


def test_any_path_like_object_is_a_path():
    assert run(PurePath("x"))[0] == Path("x")


def test_a_whole_number_has_bounds():
    assert whole_number(1, "seat", 0, 1) == 1
    with pytest.raises(OptcgError, match="`seat` must be a whole number, from 0 to 1, not 2"):
        whole_number(2, "seat", 0, 1)
