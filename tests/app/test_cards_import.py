def test_text_that_parses_but_cannot_be_played_is_not_called_parsed(cli, tmp_path):
    """Only an Event has [Counter] (10-2-4-1)."""
    file = tmp_path / "card.txt"
    facts = "id: FAN01-001\nname: Lookout\ncategory: Character\ncolor: Blue\ncost: 3\npower: 4000\n"
    file.write_text(f"{facts}text: [Counter] Draw 1 card.\n")
    run = cli("cards", "import", file, "--json")
    assert run.code == 1
    assert run.json[0]["status"] == "needs_handler"
    assert "only an Event" in run.json[0]["reasons"][0]
