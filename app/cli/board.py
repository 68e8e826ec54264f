"""The table as one seat sees it, in plain text."""

from collections.abc import Mapping

from optcg.cards.card import Card
from optcg.cli.output import say
from optcg.engine.api.game import Game, state_of
from optcg.engine.api.views import PlayerView, UnitView, View


def cards_of(game: Game) -> dict[str, Card]:
    return {face.number: face.card for face in state_of(game).faces}


def say_board(game: Game, seat: int) -> None:
    view, cards = game.view(seat), cards_of(game)
    whose = "your" if view.turn_player == seat else "the opponent's"
    say(f"=== Turn {view.turn}, {whose} turn ===" if view.turn else "=== Setup ===")
    _say_player("Opponent", view.opponent, cards)
    if known := [str(cards[number]) for number in view.opponent.hand if number]:
        say(f"  Seen in hand: {', '.join(known)}")
    _say_player("You", view.you, cards)
    for place, card in enumerate(sorted((cards[number] for number in view.you.hand if number), key=_hand_order)):
        say(f"  {'' if place else 'Hand':<10}{card}  {stats_of(card)}")
    if battle := _battle(view):
        say(battle)


def _hand_order(card: Card) -> tuple[int, str]:
    return card.cost, card.id


def stats_of(card: Card) -> str:
    parts = [card.category.title()] if card.category == "leader" else [f"cost {card.cost}"]
    if card.category in ("event", "stage"):
        parts.append(card.category.title())
    else:
        parts.append(f"power {card.power}")
    if card.counter:
        parts.append(f"Counter +{card.counter}")
    return ", ".join(parts)


def _say_player(title: str, player: PlayerView, cards: Mapping[str, Card]) -> None:
    piles = f"Life {len(player.life)}, hand {len(player.hand)}, deck {len(player.deck)}, trash {len(player.trash)}"
    say(f"{title}: {piles}; DON!! {player.don_active} active, {player.don_rested} rested")
    say(f"  {'Leader':<10}{_unit(player.leader, f'power {player.leader.power}')}")
    for place, unit in enumerate(player.characters, 1):
        say(f"  {f'#{place}':<10}{_unit(unit, f'power {unit.power}, cost {unit.cost}')}")
    if player.stage is not None:
        say(f"  {'Stage':<10}{_unit(player.stage, f'cost {player.stage.cost}')}")
    if any(card.number for card in player.life):
        names = (f"{cards[card.number]}{' face-up' * card.face_up}" if card.number else "?" for card in player.life)
        say(f"  {'Life':<10}from the top: {', '.join(names)}")


def _unit(unit: UnitView, stats: str) -> str:
    notes = [stats, *(keyword.replace("_", " ").title() for keyword in unit.keywords)]
    states = {
        f"{unit.don} DON!!": unit.don,
        "RESTED": unit.rested,
        "new": unit.played_this_turn,
        "negated": unit.negated,
    }
    return f"{unit.name} ({unit.number})  {', '.join(notes + [word for word, holds in states.items() if holds])}"


def _battle(view: View) -> str:
    battle = view.battle
    if battle is None or battle.attacker is None or battle.defender is None:
        return ""
    attacking, defending = (view.you, view.opponent) if view.turn_player == view.seat else (view.opponent, view.you)
    attacker, defender = _fighter(attacking, battle.attacker), _fighter(defending, battle.defender)
    return f"Battle: {attacker.name} at {attacker.power} attacks {defender.name} at {defender.power}."


def _fighter(player: PlayerView, position: int) -> UnitView:
    return player.leader if position < 0 else player.characters[position]
