// The deck editor: each change to the draft is inspected by the server, and the page is drawn from the answer.
import { byId } from "/shared/cards.js";
import { jobEntry } from "../jobs/headline.js";
import { ask, latestOnly, pageKey } from "../lib/api.js";
import { nextVersion, openNewDeck } from "../lib/deck-choices.js";
import { setBadge } from "../lib/widgets.js";
import { counted } from "../lib/wording.js";
import { Draft } from "./draft.js";
import { drawFigures } from "./figures.js";
import { drawList } from "./list.js";
import { offerRuns } from "./runs.js";
import { Search } from "./search.js";
import { offerExport, offerPaste } from "./sharing.js";

const draft = new Draft(await ask("GET", `/decks/${pageKey}`));
const search = new Search(draft);
let skipped = JSON.parse(sessionStorage.getItem("skipped") ?? "[]");
sessionStorage.removeItem("skipped");

const inspect = latestOnly(
  () => ask("POST", "/lists/inspect", { deck: draft.deck, format: draft.format, date: draft.date }),
  (inspection) => {
    const { legal, violations, date } = inspection.verdict;
    setBadge(byId("verdict"), legal ? "good" : "bad", legal ? "Legal" : `Not legal: ${counted(violations.length, "problem")}`);
    if (document.activeElement !== byId("date")) byId("date").value = date;
    if (document.activeElement !== byId("name")) byId("name").value = draft.deck.name;
    document.title = `${draft.deck.name} · optcg`;
    drawFigures(inspection);
    drawList(draft, inspection, skipped, () => search.chooseLeader());
    search.refresh();
  },
);

function drawSaving() {
  byId("saving").textContent = draft.isSaving ? "Saving…" : draft.hasFailed ? "✕ Not saved" : "Saved";
  byId("undo").disabled = !draft.canUndo;
}

async function drawResults() {
  const jobs = (await ask("GET", "/jobs")).items.filter((job) => job.deck_id === draft.id);
  byId("results").hidden = !jobs.length;
  byId("results").querySelector("ul").replaceChildren(...jobs.map(jobEntry));
}

draft.addEventListener("change", inspect);
draft.addEventListener("change", drawSaving);
draft.addEventListener("saved", drawSaving);
addEventListener("beforeunload", (event) => (draft.isSaving || draft.hasFailed) && event.preventDefault());

byId("name").addEventListener("change", ({ target }) => draft.change({ name: target.value }));
for (const id of ["format", "date"]) {
  byId(id).addEventListener("change", () => draft.judgeBy(byId("format").value, byId("date").value || null));
}
byId("shows-text").addEventListener("change", ({ target }) => byId("editor").classList.toggle("terse", !target.checked));
byId("undo").addEventListener("click", () => draft.undo());
byId("new-version").addEventListener("click", async () => {
  await draft.saved();
  await openNewDeck({ deck: { ...draft.deck, name: nextVersion(draft.deck.name) }, built_for: draft.format, parent: draft.id });
});
byId("delete").addEventListener("click", async () => {
  if (!confirm(`Delete ${draft.deck.name}? Its results stay.`)) return;
  await ask("DELETE", `/decks/${draft.id}`);
  location.assign("/");
});
offerExport(draft);
offerPaste((pasted) => {
  skipped = pasted.skipped;
  draft.change({ leader: pasted.deck.leader, cards: pasted.deck.cards });
});

if (![...byId("format").options].some(({ value }) => value === draft.format)) byId("format").add(new Option(draft.format));
byId("format").value = draft.format;
byId("play").href = `/games?deck=${draft.id}`;
await Promise.all([inspect(), offerRuns(draft), drawResults()]);
byId("editor").hidden = false;
