// Finding cards that the Leader's deck may hold, or a Leader.
import { byId, faceOf, faces } from "/shared/cards.js";
import { ask, latestOnly } from "../lib/api.js";
import { button, isTyping, keepingFocus } from "../lib/widgets.js";
import { counted, percent } from "../lib/wording.js";
import { cardRow, stepper } from "./card-row.js";

const PAGE = 40;

export class Search {
  #form = byId("search").querySelector("form");
  #matches = [];
  #most = PAGE;
  #asked = null;
  #answered = Promise.resolve();

  constructor(draft) {
    this.draft = draft;
    this.#form.addEventListener("input", () => {
      this.#most = PAGE;
      byId("matches").scrollTop = 0;
      this.refresh();
    });
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      for (let awaited; awaited !== this.#answered; ) await (awaited = this.#answered); // the question may change meanwhile
      [...byId("matches").querySelectorAll("li:first-child button")].at(-1)?.click();
    });
    byId("more").addEventListener("click", () => {
      this.#most = Math.min(this.#most * 3, 1000);
      this.refresh();
    });
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || isTyping(event)) return;
      event.preventDefault();
      byId("words").focus();
      byId("words").select();
    });
  }

  chooseLeader() {
    this.#form.reset();
    this.#form.elements.category.value = "leader";
    byId("words").focus();
    this.refresh();
  }

  // The server is asked only if the question has changed. The counts are always drawn again.
  refresh() {
    const { deck, format, date } = this.draft;
    const fields = Object.fromEntries(new FormData(this.#form));
    const leader = faceOf({ number: deck.leader });
    const wantsLeader = fields.category === "leader" || leader.card?.category !== "leader";
    const scope = wantsLeader ? { category: "leader" } : { leader: deck.leader };
    const query = String(new URLSearchParams({ ...fields, ...scope, format, ...(date && { date }), most: this.#most }));
    byId("search-title").textContent = wantsLeader ? "Choose a Leader" : `Add cards for ${leader.name}`;
    if (query !== this.#asked) this.#answered = this.#find((this.#asked = query));
    this.#draw();
  }

  #find = latestOnly(
    (query) => ask("GET", `/cards?${query}`),
    ({ total, cards }) => {
      for (const { number, face } of cards) faces.set(number, face);
      // With nothing typed, what is of interest is what others play and this deck lacks.
      const isOld = ({ number }) => !byId("words").value && this.draft.copiesOf(number) > 0;
      this.#matches = cards.toSorted((a, b) => isOld(a) - isOld(b));
      byId("found").textContent = `${counted(total, "card")} legal in ${this.draft.format}${total ? ". Enter takes the first." : ""}`;
      byId("more").hidden = total === cards.length;
      this.#draw();
    },
  );

  #draw() {
    const rows = this.#matches.map(({ number, face, play_rate: rate }) => {
      const controls = face.card.category === "leader" ? button("Choose", () => this.#lead(number)) : stepper(number, this.draft);
      return cardRow(number, controls, { note: rate >= 0.005 ? `in ${percent(rate, 0)} of lists` : "" });
    });
    keepingFocus(byId("matches").firstElementChild, rows, byId("words"));
  }

  #lead(number) {
    this.#form.reset();
    byId("words").focus();
    this.draft.change({ leader: number });
  }
}
