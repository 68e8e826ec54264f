// A card in the deck or among the search's matches: its stats, its text, its problems and its count.
import { capitalised, faceOf, hasPower, make } from "/shared/cards.js";
import { colours, disc } from "../lib/card-marks.js";
import { button, problem, withProperties } from "../lib/widgets.js";

function facts(card) {
  return [
    card.category === "leader" ? `${colours(card)} · Life ${card.life}` : colours(card),
    hasPower(card) ? `${card.power ?? 0} power` : capitalised(card.category),
    card.counter && `Counter +${card.counter}`,
    card.attributes?.map(capitalised).join("/"),
    card.types?.join("/"),
  ].filter(Boolean);
}

// Markers such as [On Play] stand out, as they do on the card.
function ability(text) {
  return make("p", "ability", ...text.split(/(\[[^\]]+\])/).map((part, place) => (place % 2 ? make("b", "", part) : part)));
}

export function cardRow(number, controls, { problems = [], note = "" } = {}) {
  const { name, card, text } = faceOf({ number });
  const row = make(
    "li",
    "",
    disc(card),
    make(
      "div",
      "about",
      make("p", "", make("b", "", name), " ", card && make("small", "", number), " ", note && make("small", "note", note)),
      card && make("p", "facts", facts(card).join(" · ")),
    ),
    controls,
    make("div", "abilities", ...Object.values(text).map(ability)),
    ...problems.map(problem),
  );
  row.dataset.card = number;
  return row;
}

export function stepper(number, draft) {
  const { name } = faceOf({ number });
  const step = (sign, copies, verb) => {
    const control = withProperties(button(sign, () => draft.add(number, copies)), { ariaLabel: `${verb} ${name} (${number})` });
    control.dataset.focus = `${verb} ${number}`;
    return control;
  };
  const copies = draft.copiesOf(number);
  return make("div", "stepper", ...(copies ? [step("−", -1, "Remove"), make("b", "", copies)] : []), step("+", 1, "Add"));
}
