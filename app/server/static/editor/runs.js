// The dialog that starts a job for the deck.
import { byId, faceOf, make } from "/shared/cards.js";
import { ask, complain } from "../lib/api.js";
import { loadDeckChoices } from "../lib/deck-choices.js";
import { onSubmit, withProperties } from "../lib/widgets.js";

const form = byId("run").querySelector("form");

function lockFor(number) {
  const box = withProperties(make("input"), { type: "checkbox", name: "lock", value: number });
  return make("label", "check", box, ` ${faceOf({ number }).name} `, make("small", "", number));
}

function openFor(kind, title, draft) {
  form.dataset.kind = kind;
  byId("run-title").textContent = title;
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").includes(kind);
    for (const field of part.querySelectorAll("input, select")) field.disabled = part.hidden;
  }
  byId("locks").replaceChildren(...Object.keys(draft.deck.cards).map(lockFor));
  complain(null, form.querySelector(".problem"));
  byId("run").showModal();
}

export async function offerRuns(draft) {
  const choices = await loadDeckChoices();
  choices.offer(form.elements.against);
  choices.offer(form.elements.old, ({ id }) => id !== draft.id);
  if (choices.has(draft.parent)) form.elements.old.value = draft.parent;

  const particulars = {
    gauntlet: (fields) => ({ games: Number(fields.get("games")) }),
    compare: (fields) => ({ games: Number(fields.get("games")), old: choices.given(fields.get("old")) }),
    mulligan: (fields) => ({ hand: fields.get("hand").match(/[^\s,]+/g), first: fields.get("first") }),
    tune: (fields) => ({
      budget: Number(fields.get("budget")),
      swaps: Number(fields.get("swaps")),
      lock: fields.getAll("lock"),
      format: draft.format,
    }),
  };
  onSubmit(form, async (fields) => {
    const { kind } = form.dataset;
    const against = fields.getAll("against").filter(Boolean).map(choices.given);
    const order = { deck: draft.deck, deck_id: draft.id, against, agent: fields.get("agent"), ...particulars[kind](fields) };
    const [job] = await Promise.all([ask("POST", `/jobs/${kind}`, order), draft.saved()]);
    byId("run").close();
    location.assign(`/jobs/${job.id}`);
  });
  for (const opener of document.querySelectorAll("[data-run]")) {
    opener.addEventListener("click", () => openFor(opener.dataset.run, opener.textContent, draft));
  }
}
