// The deck that is being edited. Each change is saved at once, and can be undone.
import { ask } from "../lib/api.js";

export class Draft extends EventTarget {
  #revision;
  #earlier = [];
  #saves = Promise.resolve();
  #unsaved = 0;

  constructor(saved) {
    super();
    ({ id: this.id, deck: this.deck, built_for: this.format, parent: this.parent, revision: this.#revision } = saved);
    this.date = null;
    this.hasFailed = false;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get isSaving() {
    return this.#unsaved > 0;
  }

  copiesOf(number) {
    return Object.hasOwn(this.deck.cards, number) ? this.deck.cards[number] : 0;
  }

  add(number, copies) {
    const cards = { ...this.deck.cards, [number]: this.copiesOf(number) + copies };
    if (cards[number] <= 0) delete cards[number];
    this.change({ cards });
  }

  change(parts) {
    this.#earlier.push(this.deck);
    this.deck = { ...this.deck, ...parts };
    this.#save();
  }

  undo() {
    this.deck = this.#earlier.pop() ?? this.deck;
    this.#save();
  }

  judgeBy(format, date) {
    Object.assign(this, { format, date });
    this.#save();
  }

  // Saves go one after another, since each needs the revision that the last one made.
  #save() {
    this.#unsaved++;
    this.dispatchEvent(new Event("change"));
    const put = async () => {
      try {
        const fields = { deck: this.deck, built_for: this.format, revision: this.#revision };
        this.hasFailed = true;
        this.#revision = (await ask("PUT", `/decks/${this.id}`, fields)).revision;
        this.hasFailed = false;
      } finally {
        this.#unsaved--;
        this.dispatchEvent(new Event("saved"));
      }
    };
    this.#saves = this.#saves.then(put).catch(reportError);
  }

  saved() {
    return this.#saves;
  }
}
