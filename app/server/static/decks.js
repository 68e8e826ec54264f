// The first page: opening a deck, and the saved ones.
import { byId, faces } from "/shared/cards.js";
import { ask } from "./lib/api.js";
import { colours, disc } from "./lib/card-marks.js";
import { loadDeckChoices, openNewDeck } from "./lib/deck-choices.js";
import { badge, entry, onFileDropped, onSubmit, showListing } from "./lib/widgets.js";
import { when } from "./lib/wording.js";

async function open(route, body, name) {
  const { deck, skipped } = await ask("POST", route, body);
  sessionStorage.setItem("skipped", JSON.stringify(skipped)); // for the editor to show
  await openNewDeck({ deck: { ...deck, name: name ?? deck.name } });
}

function drawSaved({ id, deck, built_for: format, changed }) {
  const row = entry(`/decks/${id}`, deck.name, when(changed));
  ask("POST", "/lists/inspect", { deck, format }).then(({ verdict }) => {
    const leader = faces.get(deck.leader)?.card;
    if (leader) row.querySelector("p").prepend(`${colours(leader)} ${leader.name} (${leader.id}) · `);
    row.prepend(disc(leader));
    row.append(verdict.legal ? badge("good", `Legal in ${format}`) : badge("bad", `Not legal in ${format}`));
  });
  return row;
}

onSubmit(byId("paste"), (fields) => open("/lists/inspect", { deck: fields.get("deck") }));
onSubmit(byId("bundled"), (fields) => open("/lists/inspect", { deck: fields.get("deck") }, choices.titleOf(fields.get("deck"))));
onFileDropped(byId("paste"), ([file]) => open("/lists/read-file", file));
byId("list").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("paste").requestSubmit();
});
byId("blank").addEventListener("click", () => openNewDeck({ deck: { leader: "", cards: {} } }));

showListing(byId("saved"), await ask("GET", "/decks"), drawSaved, "None yet. Each deck that you open is saved here.");
const choices = await loadDeckChoices();
choices.offer(byId("bundled-deck"), () => false);
