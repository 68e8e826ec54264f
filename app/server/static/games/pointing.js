// Answering a decision by pointing. A first click picks a card up and shows what it can do, so no slip is a move.
// Then a button does it, or a click on the attack's target, or a second click if the card can do only one thing.
import { byId, make } from "/shared/cards.js";
import { drawHeld } from "/shared/drawing.js";
import { button } from "../lib/widgets.js";
import { placeOf, tableCard, withText, YOU } from "./board.js";
import { captionOf, verbOf } from "./wording.js";

const IN_SIGHT = ["leader", "characters", "stage", "hand"];

// Effects that wait differ in their text, and unseen cards in their place, so both are buttons.
const isPointable = ({ kind, card }) => card?.number && kind !== "effect";

export class Pointing {
  #held = null;

  constructor(view, decision, choose, held) {
    Object.assign(this, { view, decision, choose });
    this.#fillTray();
    for (const card of byId("table").querySelectorAll("button.card")) {
      card.addEventListener("click", () => this.#pointAt(card.dataset.copy));
    }
    this.hold(held);
  }

  hold(place) {
    this.#held = place;
    const own = this.#optionsAt(place);
    const loose = this.decision.options.filter((option) => !isPointable(option));
    for (const card of byId("table").querySelectorAll("button.card")) this.#mark(card, own);
    // Few buttons, so that the table never shifts under the pointer. A Character is attacked by pointing at it.
    const asButtons = own.filter(({ target }) => target?.zone !== "characters");
    const buttons = [...asButtons, ...(own.length && this.decision.kind === "main" ? [] : loose)].map((option) => {
      const style = own.includes(option) || option.kind === "yes" ? "primary" : "";
      return button(captionOf(option, this.decision), () => this.choose(option), style);
    });
    byId("choices").replaceChildren(...buttons, ...(own.length ? [button("Put back", () => this.hold(null), "quiet")] : []));
    ((own.length && buttons[0]) || byId("question")).focus({ preventScroll: true });
  }

  #optionsAt(place) {
    return this.decision.options.filter((option) => isPointable(option) && placeOf(option.card) === place);
  }

  #pointAt(place) {
    const own = this.#optionsAt(this.#held);
    const attack = own.find(({ target }) => target && placeOf(target) === place);
    if (attack) this.choose(attack);
    else if (place === this.#held && own.length === 1) this.choose(own[0]);
    else this.hold(place !== this.#held && this.#optionsAt(place).length ? place : null);
  }

  #mark(card, own) {
    const place = card.dataset.copy;
    const isTarget = own.some(({ target }) => target && placeOf(target) === place);
    const verbs = isTarget ? ["Attack this"] : [...new Set(this.#optionsAt(place).map((option) => verbOf(option, this.decision)))];
    card.classList.toggle("offered", verbs.length > 0);
    card.classList.toggle("aimed-at", isTarget);
    card.ariaPressed = verbs.length && !isTarget ? place === this.#held : null;
    card.querySelector(".verbs")?.remove();
    if (verbs.length) card.append(make("span", "verbs", verbs.join(" · ")));
  }

  // Cards to pick that do not lie on the table, with the others that were looked at in the deck.
  #fillTray() {
    const offered = this.decision.options.filter(isPointable).map(({ card }) => card);
    const hidden = offered.filter(({ zone }) => !IN_SIGHT.includes(zone));
    const firstUnseen = this.view.you.deck.indexOf(null);
    const looksAtDeck = hidden.some(({ seat, zone }) => seat === YOU && zone === "deck");
    const top = looksAtDeck ? this.view.you.deck.slice(0, firstUnseen < 0 ? undefined : firstUnseen) : [];
    const refs = [...top.map((number) => ({ seat: YOU, zone: "deck", number })), ...hidden.filter(({ zone, number }) => zone !== "deck" || !top.includes(number))];
    const cards = refs.map(({ seat, zone, number, position }) => drawHeld(tableCard(seat, zone, number, position), YOU));
    byId("tray").replaceChildren(...cards.map(withText));
  }
}
