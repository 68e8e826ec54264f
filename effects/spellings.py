"""How cards spell timings, keywords and durations. The grammar reads these spellings, and the renderer writes them."""

from optcg.effects.atoms import Duration, Keyword, Player, TimingName

TIMINGS: dict[TimingName, str] = {
    "on_play": "[On Play]",
    "when_attacking": "[When Attacking]",
    "on_block": "[On Block]",
    "on_ko": "[On K.O.]",
    "on_opponents_attack": "[On Your Opponent's Attack]",
    "end_of_your_turn": "[End of Your Turn]",
    "end_of_opponents_turn": "[End of Your Opponent's Turn]",
    "activate_main": "[Activate: Main]",
    "main": "[Main]",
    "counter": "[Counter]",
    "trigger": "[Trigger]",
    "start_of_game": "At the start of the game,",
}
KEYWORDS: dict[Keyword, str] = {
    "rush": "[Rush]",
    "blocker": "[Blocker]",
    "double_attack": "[Double Attack]",
    "banish": "[Banish]",
    "rush_character": "[Rush: Character]",
    "unblockable": "[Unblockable]",
}
TURNS: dict[Player, str] = {"self": "[Your Turn]", "opponent": "[Opponent's Turn]"}
DURATIONS: dict[Duration, str] = {
    "battle": "during this battle",
    "turn": "during this turn",
    "start_of_your_next_turn": "until the start of your next turn",
    "end_of_your_next_turn": "until the end of your next turn",
    "end_of_opponents_next_turn": "until the end of your opponent's next turn",
    "end_of_opponents_next_end_phase": "until the end of your opponent's next End Phase",
    "next_refresh": "through the next Refresh Phase",
}
