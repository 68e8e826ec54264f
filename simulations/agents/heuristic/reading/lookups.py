"""Readings, made on first use and then kept."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_CARD, FIRST_LEADER
from optcg.engine.core.program import Ability, Face
from optcg.engine.core.state import State
from optcg.simulations.agents.heuristic.reading.abilities import study_ability
from optcg.simulations.agents.heuristic.reading.cards import study_face
from optcg.simulations.agents.heuristic.reading.deck_list import DeckList
from optcg.simulations.agents.heuristic.reading.profiles import Plan, Profile

_DECK_LISTS: Final[list[DeckList | None]] = [None, None]  # the latest of each seat


def profile_of(face: Face) -> Profile:
    profile = face.profile
    return profile if isinstance(profile, Profile) else _first_profile(face)


def _first_profile(face: Face) -> Profile:
    """Apart from `profile_of`, so that that is small enough for the C compiler to inline."""
    profile = face.profile = study_face(face)
    return profile


def plan_of(ability: Ability) -> Plan:
    plan = ability.profile
    return plan if isinstance(plan, Plan) else study_ability(ability)


def deck_list_of(state: State, seat: i64) -> DeckList:
    """Games between the same decks share their `faces`, so the latest reading usually serves."""
    deck_list = _DECK_LISTS[seat]
    if deck_list is None or deck_list.faces is not state.faces:
        deck_list = _DECK_LISTS[seat] = _read_deck_list(state.faces, seat)
    return deck_list


def _read_deck_list(faces: list[Face], seat: i64) -> DeckList:
    profiles = [profile_of(face) for face in faces[FIRST_CARD + seat :: 2]]
    return DeckList(faces, seat, profile_of(faces[FIRST_LEADER + seat]), profiles)
