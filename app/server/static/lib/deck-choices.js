// The decks that a <select> can offer. An option's value is a saved deck's id or a bundled deck's name.
import { make } from "/shared/cards.js";
import { ask } from "./api.js";
import { withProperties } from "./widgets.js";
import { percent } from "./wording.js";

export async function loadDeckChoices() {
  const [{ items: saved }, bundled] = await Promise.all([ask("GET", "/decks"), ask("GET", "/lists/bundled")]);
  const named = (decks, label) => decks.map((deck) => [label(deck), deck.name]);
  const shipped = {
    "The field": named(bundled.filter((deck) => deck.share), (deck) => `${deck.title}, ${percent(deck.share, 0)}`),
    "Earlier tournament lists": named(bundled.filter((deck) => deck.era && !deck.share), (deck) => `${deck.title} (${deck.era})`),
    "Starter decks": named(bundled.filter((deck) => !deck.era), (deck) => `${deck.name} ${deck.title}`),
  };
  return {
    offer(select, offersSaved = () => true) {
      const groups = { "Your decks": saved.filter(offersSaved).map(({ id, deck }) => [deck.name, id]), ...shipped };
      for (const [label, decks] of Object.entries(groups).filter(([, decks]) => decks.length)) {
        select.append(withProperties(make("optgroup", "", ...decks.map((deck) => new Option(...deck))), { label }));
      }
    },
    // What a request takes for the chosen deck.
    given: (value) => saved.find(({ id }) => id === value)?.deck ?? value,
    titleOf: (name) => bundled.find((deck) => deck.name === name).title,
    has: (value) => saved.some(({ id }) => id === value),
  };
}

export async function openNewDeck(fields) {
  const { id } = await ask("POST", "/decks", fields);
  location.assign(`/decks/${id}`);
}

export const nextVersion = (name) => name.replace(/(?: v(\d+))?$/, (_, number) => ` v${Number(number ?? 1) + 1}`);
