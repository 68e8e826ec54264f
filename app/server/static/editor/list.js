// The deck's cards by category, each with its problems beside it.
import { byId, faceOf, make } from "/shared/cards.js";
import { button, keepingFocus, problem } from "../lib/widgets.js";
import { cardRow, stepper } from "./card-row.js";

const HEADINGS = { unknown: "Unknown cards", leader: "Leaders in the main deck", character: "Characters", event: "Events", stage: "Stages" };

export function drawList(draft, { deck, verdict }, skipped, chooseLeader) {
  const faults = [...verdict.violations, ...verdict.unsupported];
  const problemsOf = (number) => faults.filter((fault) => fault.card_id === number).map((fault) => fault.message);
  const printed = (number) => faceOf({ number }).card;
  const copiesIn = (numbers) => numbers.reduce((sum, number) => sum + deck.cards[number], 0);
  const section = (heading, rows) => [make("h3", "", heading), make("ul", "card-rows", ...rows)];

  const numbers = Object.keys(deck.cards).sort((a, b) => (printed(a)?.cost ?? 0) - (printed(b)?.cost ?? 0) || a.localeCompare(b));
  const byCategory = Object.groupBy(numbers, (number) => printed(number)?.category ?? "unknown");
  const leader = cardRow(deck.leader, button("Change", chooseLeader, "quiet"), { problems: problemsOf(deck.leader) });
  const sections = Object.entries(HEADINGS).flatMap(([category, heading]) => {
    const rows = byCategory[category]?.map((number) => cardRow(number, stepper(number, draft), { problems: problemsOf(number) }));
    return rows ? section(`${heading} · ${copiesIn(byCategory[category])}`, rows) : [];
  });
  keepingFocus(byId("cards"), [...(deck.leader ? section("Leader", [leader]) : []), ...sections], byId("shows-text"));

  const notes = [...skipped.map((part) => `Skipped ${part}.`), ...verdict.notes, ...verdict.not_shipped.map((each) => each.message)];
  byId("deck-problems").replaceChildren(...problemsOf(null).map(problem), ...notes.map((note) => make("p", "warning", note)));
  byId("size").textContent = `${copiesIn(numbers)} of 50 cards`;
  byId("tally").textContent = `${copiesIn(numbers)}/50`;
}
