"""What a player does on each page, in headless Chromium against the real command."""

import re

import pytest

import optcg

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

PATIENCE = 120_000  # milliseconds; CI runs other tests meanwhile
NAMI, GREEN_KID = "OP01-016", "OP01-051"
MARKUP = "</title>\"'><script>window.ran=1</script><img src=x onerror=window.ran=1>"
PHONE = {"width": 390, "height": 800}
GAME = {"deck": "ST01", "opponent": "ST02", "agent": "random", "first": "you", "seed": 1}


@pytest.fixture
def page(browser, server):
    """Fails the test if a page raises, breaks its own policy, runs a user's markup or asks another host."""
    expect.set_options(timeout=PATIENCE)
    context = browser.new_context(
        base_url=server.address,
        viewport={"width": 1280, "height": 800},
        permissions=["clipboard-read", "clipboard-write"],
    )
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    requested, errors = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.on("dialog", lambda dialog: dialog.accept())
    yield page
    assert not any(frame.evaluate("window.ran") for frame in page.frames)
    expect(page.locator("#trouble")).to_be_hidden()
    context.close()
    assert [error for error in errors if "status of 400" not in str(error)] == []
    assert [url for url in requested if not url.startswith(f"{server.address}/")] == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fits_a_phone(page):
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    fits = page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.set_viewport_size(size)
    return fits


def open_deck(page, server, name="Straw Hats"):
    deck = optcg.read_deck("ST01")
    fields = {"deck": {"leader": deck.leader, "cards": deck.cards, "name": name}, "built_for": "casual"}
    page.goto(f"/decks/{server.api.post('/decks', json=fields).json()['id']}")
    expect(page.locator("#verdict")).to_have_text("✓ Legal")


def start_run(page, name, against="ST02", **fields):
    press(page, name)
    page.select_option("#run [name=against]", against)
    page.select_option("#run [name=agent]", "random")
    for field, value in fields.items():
        page.fill(f"#run [name={field}]:enabled", str(value))
    press(page, "Start")


def report(page):
    return page.frame_locator("#report")


def drop(page, selector, name, data):
    script = """([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
    }"""
    page.dispatch_event(selector, "drop", {"dataTransfer": page.evaluate_handle(script, [name, list(data)])})


def test_a_pasted_list_is_mended_from_the_keyboard_and_copied_out(page):
    page.goto("/")
    page.fill("#list", "no cards here")
    press(page, "Open the deck")
    expect(page.locator("#paste .problem")).to_contain_text("no cards")
    assert fits_a_phone(page)
    page.fill("#list", optcg.write_deck("ST01").replace("2xST01-017", f"1xST01-017\n1x{GREEN_KID}\nsleeves in blue"))
    page.press("#list", "Control+Enter")
    page.select_option("#format", "casual")
    expect(page.locator("#verdict")).to_have_text("✕ Not legal: 1 problem")
    expect(page.locator("#deck-problems")).to_contain_text("sleeves in blue")
    kid = page.locator(f"#cards [data-card={GREEN_KID}]")
    expect(kid.locator(".problem")).to_contain_text("is green, and the Leader")
    expect(kid).to_contain_text("8000 power")
    expect(page.get_by_label("Cost 8: 1")).to_be_visible()
    assert fits_a_phone(page)

    kid.get_by_role("button", name="Remove").press("Enter")
    expect(page.locator("#deck-problems .problem")).to_contain_text("it has 49")
    page.keyboard.press("/")
    page.keyboard.type(GREEN_KID)
    expect(page.locator("#found")).to_contain_text("0 cards")
    page.fill("#words", NAMI)
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_have_text("✓ Legal")
    expect(page.locator("#saving")).to_have_text("Saved")

    page.reload()
    press(page, "Export")
    page.select_option("#export select", "gumgum-url")
    expect(page.locator("#export textarea")).to_have_value(re.compile("^https://gumgum"))
    press(page, "Copy")
    expect(page.locator("#export .primary")).to_have_text("Copied")
    copied = optcg.read_deck(page.evaluate("navigator.clipboard.readText()"))
    assert copied.cards == optcg.read_deck("ST01").cards | {"ST01-017": 1, NAMI: 1}


def test_a_deck_starts_from_a_leader_a_known_deck_or_a_dropped_file(page):
    page.goto("/")
    press(page, "Choose a Leader")
    page.select_option("#format", "casual")
    page.fill("#words", "ST02-001")
    page.keyboard.press("Enter")
    expect(page.locator("#search-title")).to_have_text('Add cards for Eustass"Captain"Kid')
    press(page, "Undo")
    expect(page.locator("#search-title")).to_have_text("Choose a Leader")
    press(page, "Delete")

    page.select_option("#bundled-deck", "ST04")
    press(page, "Open a copy")
    expect(page.locator("#name")).to_have_value("Animal Kingdom Pirates")

    page.get_by_role("link", name="Decks").click()
    expect(page.locator("#saved")).to_contain_text("Purple Kaido (ST04-001)")
    drop(page, "#paste", "mine.txt", optcg.write_deck("ST03").encode("utf-16"))
    expect(page.locator("#name")).to_have_value("Blue Crocodile")


def test_a_gauntlets_figures_fill_in_and_cancel_keeps_them(page, server):
    open_deck(page, server, MARKUP)
    start_run(page, "Test against the field", against="", games=100_000)
    rows = page.locator("#live tbody tr")
    expect(rows).to_have_count(len(optcg.load_field().decks))
    expect(page.locator("#live h1")).to_have_text(f"{MARKUP} against the field")
    expect(page.locator("#live tbody")).not_to_have_text(page.locator("#live tbody").text_content())
    assert fits_a_phone(page)
    press(page, "Cancel")
    expect(page.locator("#state")).to_have_text("○ Cancelled")
    expect(report(page).locator("main")).to_contain_text("The run was interrupted")

    page.get_by_role("link", name="Results").click()
    expect(page.locator("#jobs li").first).to_contain_text(MARKUP)
    assert fits_a_phone(page)


def test_a_new_version_is_compared_with_the_one_that_it_came_from(page, server):
    open_deck(page, server, "First try")
    press(page, "New version")
    expect(page.locator("#name")).to_have_value("First try v2")
    press(page, "Paste")
    page.fill("#paste textarea", optcg.write_deck("ST01").replace("ST01-017", NAMI))
    press(page, "Replace")
    expect(page.locator(f"#cards [data-card={NAMI}]")).to_be_visible()
    start_run(page, "Compare", games=3)
    expect(report(page).locator("h1")).to_have_text("First try v2 compared with First try")
    expect(report(page).locator(".changes")).to_contain_text("+2 Nami")
    page.get_by_role("link", name="The deck").click()
    expect(page.locator("#results")).to_contain_text("no difference found")


def test_tuning_shows_its_progress_and_then_its_report(page, server):
    open_deck(page, server)
    start_run(page, "Tune", budget=100_000)
    expect(page.locator("#live")).to_contain_text("Cards tried")
    press(page, "Cancel")
    expect(report(page).locator("#finding")).to_contain_text("No card was tried")


def test_a_deck_that_cannot_be_played_is_told_why(page, server):
    open_deck(page, server)
    page.locator("#cards").get_by_role("button", name="Remove").first.click()
    start_run(page, "Test against the field")
    expect(page.locator("#run .problem")).to_contain_text("it has 49")


def test_a_game_is_played_by_pointing_with_undo_and_a_hint(page, server):
    page.goto(f"/games/{server.api.post('/games', json=GAME).json()['game']['id']}")
    expect(page.locator("#far .hand .back")).to_have_count(5)
    press(page, "Keep this hand")
    leader, don = page.locator("#near .unit").first, page.locator("#near .don-count")
    expect(don).to_contain_text("1 active, 0 rested, 0 given")
    leader.click()
    press(page, "Give 1 DON!!")
    expect(leader).to_contain_text("6000")
    page.keyboard.press("u")
    expect(don).to_contain_text("1 active, 0 rested, 0 given")

    playable = page.locator("#near .hand .offered").first
    number = playable.get_attribute("data-number")
    page.keyboard.press("ArrowRight")
    expect(playable).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(f"#near .unit[data-number={number}]")).to_be_visible()
    press(page, "Undo")
    expect(page.locator("#near .unit")).to_have_count(1)

    press(page, "End the turn")
    expect(page.locator("#turn")).to_have_text("Turn 3: yours")  # nobody attacks in their first turn (6-5-6-1)
    assert fits_a_phone(page)
    leader.click()
    page.locator("#far .unit", has_text="Attack this").first.click()
    expect(page.locator("#log")).to_contain_text('Player attacks Eustass"Captain"Kid with Monkey.D.Luffy.')
    press(page, "Hint")
    page.locator("#advice button").first.click()
    expect(page.locator("#advice")).to_be_empty()
    press(page, "Concede")
    expect(page.locator("#question")).to_have_text("The agent wins, by concession.")


def test_a_saved_deck_is_dealt_from_its_page(page, server):
    open_deck(page, server, MARKUP)
    page.get_by_role("link", name="Play it").click()
    page.select_option("[name=opponent]", "ST03")
    page.select_option("[name=agent]", "random")
    assert fits_a_phone(page)
    press(page, "Deal")
    expect(page.locator("#far .unit")).to_contain_text("Crocodile")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("#games li").first).to_contain_text(f"{MARKUP} against Crocodile")


def test_the_playground_shows_atoms_or_where_the_grammar_stops(page):
    page.goto("/grammar")
    for example in ("a cost", "a condition"):
        text = page.get_by_role("button", name=example).get_attribute("value")
        press(page, example)
        expect(page.locator("#readings .meaning")).to_contain_text([text[:12]])
        expect(page.locator("#readings .badge")).to_have_text("✓ Read")
    page.fill("#text", f"[On Play] Draw 2 cards. [On K.O.] Draw 1 pancake. {MARKUP}")
    expect(page.locator("#readings mark")).to_contain_text("pancake")
    expect(page.locator("#readings .atom p").last).to_have_text("drawcount 2")
    assert fits_a_phone(page)


def test_a_hand_is_judged_and_a_guide_is_made(page, server):
    open_deck(page, server)
    start_run(page, "Mulligan", hand="ST01-002, ST01-003 ST01-004,ST01-005, ST01-006")
    expect(report(page).locator("#hand li")).to_have_count(5)
    guide = {"deck": "ST01", "against": ["ST02"], "agent": "greedy", "games": 100}
    page.goto(f"/jobs/{server.api.post('/jobs/mulligan', json=guide).json()['id']}")
    expect(report(page).locator(".chart-of-cards h2")).to_have_text(["Going first", "Going second"])


def test_a_game_that_was_played_here_is_reviewed(page, server):
    page.goto(f"/games/{server.api.post('/games', json=GAME).json()['game']['id']}")
    press(page, "Keep this hand")
    press(page, "End the turn")
    expect(page.locator("#turn")).to_have_text("Turn 3: yours")
    press(page, "Concede")
    press(page, "Review the game")
    expect(report(page).locator("#turning-points h2")).to_contain_text("in 2 decisions")


def test_a_dropped_file_is_reviewed_in_whatever_encoding_it_was_saved(page, tmp_path):
    optcg.simulate("ST01", "ST02", 1, agents="random", record=tmp_path, jobs=1)
    saved = min(tmp_path.glob("*.json")).read_text(encoding="utf-8").encode("utf-16")
    page.goto("/games")
    transfer = page.evaluate_handle(
        "bytes => { const it = new DataTransfer(); it.items.add(new File([new Uint8Array(bytes)], 'a')); return it; }",
        list(saved),
    )
    page.dispatch_event("#review", "drop", {"dataTransfer": transfer})
    press(page, "Review")
    expect(report(page).locator("#turning-points .error button").first).to_be_visible()


def test_a_replays_review_leads_to_its_mistakes(page, tmp_path):
    optcg.simulate("ST01", "ST02", 1, agents="random", record=tmp_path, jobs=1)
    page.goto("/games")
    page.set_input_files("#review [name=file]", min(tmp_path.glob("*.json")))
    press(page, "Review")
    mistake = report(page).locator("#turning-points .error button").first
    mistake.click()
    expect(report(page).locator("#position")).to_contain_text(f"step {mistake.get_attribute('data-step')} of")
    assert fits_a_phone(page)
