"""The pages in headless Chromium."""

import shlex

import msgspec
import pytest

import optcg
from optcg.engine.api.decisions import meaning
from optcg.engine.api.events import TurnBegan
from optcg.engine.api.game import Answered
from optcg.engine.lowering.ruleset import HandlerInfo
from optcg.reports import write_html, write_replay_html
from optcg.simulations.replays.recording import record_game
from optcg.simulations.results.intervals import Pairs, paired_difference, win_rate
from optcg.simulations.results.run_results import Change, Failure, Suggestion, TuneResult
from optcg.testing import invent

pytestmark = pytest.mark.slow

replace = msgspec.structs.replace
QUICK = {"agents": "random", "jobs": 1}
MARKUP = "</script></title></svg>\"'><script>window.ran=1</script><img src=x onerror=window.ran=1><!--"
FORMULA = "=1+1"
PHONE = {"width": 375, "height": 700}


@pytest.fixture
def visit(browser):
    """Opens a file, and fails the test if the page raises, logs an error or asks for anything else."""
    page = browser.new_page(viewport={"width": 1280, "height": 800}, offline=True)
    opened, requested, errors = [], [], []
    page.on("request", lambda request: requested.append(request.url.partition("#")[0]))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))

    def open_file(path, fragment=""):
        opened.append(path.as_uri())
        page.goto(path.as_uri() + fragment)
        return page

    yield open_file
    page.close()
    assert errors == []
    assert requested == opened


@pytest.fixture
def report(visit, tmp_path):
    def open_report(result):
        path = tmp_path / f"{type(result).__name__}.html"
        write_html(result, path)
        return visit(path)

    return open_report


def column(page, table, index):
    return [text.strip() for text in page.locator(f"#{table} tbody tr > :nth-child({index})").all_text_contents()]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def assert_no_markup_ran(page, scripts):
    assert page.evaluate("[window.ran, document.images.length, document.scripts.length]") == [None, 0, scripts]


def test_a_card_table_sorts_by_mouse_and_by_keyboard(report):
    result = optcg.gauntlet("ST01", ["ST02"], 4, **QUICK)
    rates = {"Nine": win_rate(9, 100), "Never": win_rate(0, 0), "Eighty": win_rate(80, 100), "All": win_rate(5, 5)}
    cards = [replace(result.cards[0], name=name, number="", opening_hand=rate) for name, rate in rates.items()]
    page = report(replace(result, cards=tuple(cards)))

    page.locator("#cards").get_by_role("button", name="In the opening hand").click()
    assert column(page, "cards", 1) == ["All", "Eighty", "Nine", "Never"]
    page.keyboard.press("Enter")
    assert column(page, "cards", 1) == ["Nine", "Eighty", "All", "Never"]
    assert page.locator("#cards [aria-sort=ascending]").inner_text() == "In the opening hand"
    page.locator("#cards").get_by_role("button", name="Card").press("Space")
    assert column(page, "cards", 1) == ["All", "Eighty", "Never", "Nine"]


def test_bars_and_the_heat_map_show_the_rates_in_light_and_dark(report):
    result = optcg.matrix(["ST01", "ST02"], 2, **QUICK)
    ahead, behind = win_rate(70, 100), win_rate(30, 100)
    pair = replace(result.pairs[0], win_rates=(behind, ahead))
    ranking = [
        replace(result.ranking[0], deck=deck, win_rate=rate) for deck, rate in (("ST02", ahead), ("ST01", behind))
    ]
    page = report(replace(result, pairs=(pair,), ranking=tuple(ranking)))

    assert column(page, "heat", 1) == ["ST02", "ST01"]
    assert [column(page, "heat", index) for index in (2, 3)] == [["·", "30 22–40"], ["70 60–78", "·"]]
    track, bar = (page.locator(f"#ranking {part}").first.bounding_box() for part in (".bar", ".bar i"))
    ends = [(x - track["x"]) / track["width"] for x in (bar["x"], bar["x"] + bar["width"])]
    assert ends == pytest.approx([0.604, 0.781], abs=0.005)
    colours = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        shown = page.locator("body, .rated").evaluate_all("all => all.map(e => getComputedStyle(e).backgroundColor)")
        colours.update(shown)
    assert len(colours) == 6


@pytest.fixture
def hostile():
    """Two decks whose names, and whose cards' names, are markup and a formula."""
    cards = [invent("[On Play] Draw 1 card.", name=name, types=[MARKUP]) for name in (MARKUP, FORMULA)]
    leader = invent(category="leader", name=MARKUP)
    decks = [
        optcg.Deck(leader.id, {cards[0].id: count, cards[1].id: 50 - count}, name)
        for count, name in ((25, MARKUP), (20, FORMULA))
    ]
    return decks, {"ruleset": optcg.load_ruleset(cards=[leader, *cards]), "allow_illegal": True, **QUICK}


def test_names_stay_text_in_every_report_which_also_fits_a_phone(report, hostile):
    decks, options = hostile
    compared = optcg.compare(*decks, decks, 2, **options)
    gain = paired_difference([Pairs(400, 50, 10)], [1])
    best = Suggestion(decks[1], (Change("X-1", MARKUP, 4, 3),), win_rate(200, 400), win_rate(240, 400), gain, True)
    tuned = TuneResult(
        **{name: getattr(compared, name) for name in TuneResult.__base__.__struct_fields__},
        **{"deck": MARKUP, "opponents": (FORMULA,), "shares": (1,), "format": "casual"},
        **{"budget": 9, "candidates": 1, "tried": 1, "suggestions": (best,), "best": best},
    )
    trouble = {
        "failures": (Failure(0, "error", MARKUP, MARKUP),),
        "handled": {"X-1": (HandlerInfo("X-1", "1", MARKUP, "file", MARKUP),)},
    }
    for result in (
        optcg.simulate(*decks, 2, **options),
        optcg.matrix(decks, 2, **options),
        optcg.gauntlet(decks[0], decks[1:], 2, **options),
        compared,
        tuned,
    ):
        page = report(replace(result, **trouble))
        page.set_viewport_size(PHONE)
        assert_no_markup_ran(page, scripts=2)
        assert page.locator("summary b", has_text=FORMULA).count()
        assert page.locator("#decks summary b").first.text_content() == MARKUP
        assert page.locator("#decks tbody th", has_text=MARKUP).count()
        assert page.locator("#decks svg .series").first.bounding_box()["height"] > 0
        assert not overflows(page)
    assert "A better list was found. On fresh seeds it gained +10.0 points" in page.inner_text("#finding")
    assert page.inner_text("#best").split()[0] == f"1x{decks[1].leader}"


def test_names_stay_text_in_the_viewer_which_also_fits_a_phone(visit, hostile, tmp_path):
    decks, options = hostile
    optcg.simulate(*decks, 1, record=tmp_path / "games", **options)
    replay = optcg.load_replay(next((tmp_path / "games").iterdir()))
    write_replay_html(replace(replay, failure=MARKUP), tmp_path / "game.html", source=MARKUP)
    page = visit(tmp_path / "game.html")
    page.set_viewport_size(PHONE)
    page.keyboard.press("End")
    page.locator("#near .unit").first.click()

    assert page.title().startswith(f"{MARKUP} against {FORMULA}")
    assert page.locator(".counts h2").all_text_contents() == [FORMULA, MARKUP]
    assert page.text_content("#detail h2").startswith(MARKUP)
    assert MARKUP in page.text_content("#log")
    assert shlex.split(page.text_content("#command"))[2] == MARKUP
    assert not overflows(page)
    assert_no_markup_ran(page, scripts=3)


@pytest.fixture
def recorded(tmp_path):
    optcg.simulate("ST01", "ST02", 1, record=tmp_path / "my games", agents="greedy", jobs=1)
    return next((tmp_path / "my games").iterdir())


@pytest.fixture
def viewer(visit, cli, recorded, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("replay", recorded.relative_to(tmp_path), "--html", tmp_path / "game.html").code == 0
    return visit(tmp_path / "game.html")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return page.inner_text("#position")


def numbers(page, selector):
    return page.locator(selector).evaluate_all("all => all.map(card => card.dataset.number ?? null)")


def test_the_keyboard_steps_by_action_and_by_turn(viewer, recorded):
    replay = optcg.load_replay(recorded)
    steps = len(replay.steps)
    turns = max(event.turn for event in replay.events if isinstance(event, TurnBegan))

    assert press(viewer, "ArrowLeft") == f"Setup · step 0 of {steps}"
    assert press(viewer, "ArrowRight") == f"Setup · step 1 of {steps}"
    assert press(viewer, "ArrowDown") == f"Turn 1 · step 2 of {steps}"  # after both have kept or redrawn
    third_turn = press(viewer, "ArrowDown", "ArrowDown")
    assert third_turn.startswith("Turn 3 ")
    assert press(viewer, "ArrowLeft") == "End of turn 2"
    assert press(viewer, "ArrowRight", "ArrowRight", "ArrowUp") == third_turn
    assert press(viewer, "ArrowUp").startswith("Turn 2 ")
    assert press(viewer, "End", "ArrowRight", "ArrowDown") == f"Turn {turns} · step {steps} of {steps}"
    assert f"{replay.decks[replay.outcome.winner].name} wins" in viewer.inner_text("#status")
    assert press(viewer, "Home") == f"Setup · step 0 of {steps}"
    viewer.get_by_role("button", name="Next turn").click()
    assert press(viewer).startswith("Turn 1 ")


def test_the_command_on_the_page_saves_the_position_on_the_page(viewer, cli):
    press(viewer, *["ArrowDown"] * 6, "ArrowRight")
    assert cli(*shlex.split(viewer.inner_text("#command"))[1:]).code == 0
    game = optcg.load_game("position.json")

    for seat in (0, 1):
        press(viewer, str(seat))
        view = game.view(seat)
        for half, player in (("#near", view.you), ("#far", view.opponent)):
            units = [player.leader, *player.characters]
            assert numbers(viewer, f"{half} .unit:has(.power)") == [unit.number for unit in units]
            assert viewer.locator(f"{half} .unit .power").all_inner_texts() == [str(unit.power) for unit in units]
            assert numbers(viewer, f"{half} .unit.rested:has(.power)") == [unit.number for unit in units if unit.rested]
            assert numbers(viewer, f"{half} .hand .card") == list(player.hand)
            assert numbers(viewer, f"{half} .life .card") == [card.number for card in player.life]
            assert f"{player.don_active} active, {player.don_rested} rested" in viewer.inner_text(f"{half} .don-count")


def test_a_seat_sees_only_its_own_hand_and_can_read_its_cards(viewer):
    assert None not in numbers(viewer, ".hand .card")
    assert "(ST02-" in viewer.inner_text("#log")
    press(viewer, "0")
    assert numbers(viewer, "#far .hand .card") == [None] * 5
    assert "(ST02-" not in viewer.inner_text("#log")
    press(viewer, "b")
    assert None not in numbers(viewer, ".hand .card")
    viewer.locator("#near .unit").hover()
    assert "[Activate: Main] [Once Per Turn]" in viewer.inner_text("#detail")


def test_a_replay_of_unknown_cards_is_drawn_from_its_events(visit, hostile, tmp_path):
    decks, options = hostile
    optcg.simulate(*decks, 1, record=tmp_path / "games", **options)
    replay = optcg.load_replay(next((tmp_path / "games").iterdir()))
    write_replay_html(replace(replay, cards=()), tmp_path / "game.html")
    page = visit(tmp_path / "game.html")
    press(page, "ArrowDown")

    assert page.locator("#near .life .card").count() == 5
    assert "unknown card" in page.inner_text("#obstacle")
    assert page.locator("#command").is_hidden()
    page.locator("#near .unit").hover()
    assert "not in today's pool" in page.inner_text("#detail")


def test_a_card_in_a_report_can_be_read_by_pointer_and_by_keyboard(report):
    page = report(optcg.simulate("ST01", "ST02", 2, **QUICK))
    page.locator("[data-number=ST01-006]").hover()
    assert "cost 1 · power 1000" in page.inner_text("#card-text")
    assert "[Blocker]" in page.inner_text("#card-text")
    page.locator("h1").hover()
    assert page.locator("#card-text").is_hidden()
    page.locator("[data-number=ST01-012]").focus()
    assert "[Rush]" in page.inner_text("#card-text")


def test_a_list_copied_from_a_comparison_is_that_deck(report):
    page = report(optcg.compare("ST01", "ST02", ["ST03"], 2, **QUICK))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator(".copy:has(+ #new)").click()
    page.get_by_text("Copied").wait_for()
    copied, deck = optcg.read_deck(page.evaluate("navigator.clipboard.readText()")), optcg.read_deck("ST02")
    assert (copied.leader, copied.cards) == (deck.leader, deck.cards)


def test_an_open_trash_stays_and_follows_the_position(viewer):
    press(viewer, "End")
    size = int(viewer.inner_text("#near .trash").split()[1])
    viewer.locator("#near .trash").click()
    viewer.locator("#near .unit").first.hover()
    viewer.locator("#near .pile .card").last.hover()
    assert numbers(viewer, "#near .pile .card:visible")[-1] in viewer.inner_text("#detail h2")
    assert viewer.locator("#near .pile .card:visible").count() == size > 0
    press(viewer, "Home")
    assert viewer.inner_text("#near .trash-list") == "The trash is empty"


def test_the_address_keeps_the_position_and_the_seat(viewer, visit, tmp_path):
    position = press(viewer, "1", *["ArrowDown"] * 4, "ArrowRight")
    address = viewer.url
    for url in (address, address.partition("#")[0]):
        viewer.goto("about:blank")
        visit(tmp_path / "game.html", url.removeprefix((tmp_path / "game.html").as_uri()))
        is_kept = (press(viewer), set(numbers(viewer, "#far .hand .card"))) == (position, {None})
        assert is_kept == (url == address)


def test_the_log_keeps_the_rest_of_the_turn(viewer):
    press(viewer, *["ArrowDown"] * 6, "ArrowLeft")
    whole_turn = viewer.inner_text("#log")
    viewer.locator("#log li:visible").first.click()
    assert press(viewer).startswith("Turn 5 ")
    assert viewer.inner_text("#log") == whole_turn


def test_a_phone_shows_what_happened_and_a_tapped_card_without_scrolling(viewer):
    viewer.set_viewport_size(PHONE)
    press(viewer, *["ArrowDown"] * 5, "ArrowRight")
    card = viewer.locator("#near .unit").first
    card.scroll_into_view_if_needed()
    scrolled = viewer.evaluate("scrollY")
    card.click()
    assert viewer.evaluate("scrollY") == scrolled
    for part in ("#detail", "#latest li"):
        assert 0 <= viewer.locator(part).bounding_box()["y"] < PHONE["height"]
    assert viewer.inner_text("#latest") == viewer.inner_text("#log [aria-current]")


def test_a_seat_cannot_tell_that_a_trigger_or_a_counter_was_declined(visit, tmp_path):
    def seen_by_the_attacker(card):
        leader, plain = invent(category="leader"), invent(cost=9)
        decks = optcg.Deck(leader.id, {plain.id: 50}, "Attacker"), optcg.Deck(leader.id, {card.id: 50}, "Defender")
        ruleset = optcg.load_ruleset(cards=[leader, plain, card])
        game, moves = optcg.new_game(*decks, seed=1, first=0, ruleset=ruleset, allow_illegal=True), []
        while game.view(0).turn < 6:
            wanted = ("attack", "end_turn", "pass") if game.decision.seat == 0 else ("end_turn", "pass")
            option = next(option for kind in wanted for option in game.decision.options if option.kind == kind)
            moves.append(Answered(meaning(option)))
            game.apply(option)
        path = tmp_path / f"{card.id}.html"
        write_replay_html(record_game(ruleset, decks, 1, 0, moves), path)
        page, screens = visit(path), []
        press(page, "0")
        while not screens or screens[-1] != page.inner_text("main"):
            screens.append(page.inner_text("main"))
            press(page, "ArrowRight")
        return len(moves), screens

    asked, seen = seen_by_the_attacker(invent("[Trigger] Draw 1 card.", counter=1000, cost=9))
    unasked, seen_otherwise = seen_by_the_attacker(invent(cost=8))
    assert asked > unasked
    assert seen == seen_otherwise
