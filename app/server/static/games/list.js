// Dealing a game, and the games so far.
import { byId } from "/shared/cards.js";
import { ask } from "../lib/api.js";
import { loadDeckChoices } from "../lib/deck-choices.js";
import { badge, button, entry, onFileDropped, onSubmit, showListing } from "../lib/widgets.js";
import { when } from "../lib/wording.js";

// The server reads the bytes, since a browser would take every file for UTF-8.
async function base64Of(file) {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

function standing({ outcome, turn }) {
  if (!outcome) return badge("busy", turn ? `In turn ${turn}` : "Dealt");
  return outcome.winner === null ? badge("idle", "Drawn") : outcome.winner === 0 ? badge("good", "Won") : badge("bad", "Lost");
}

function drawGame(game) {
  const title = `${game.deck} against ${game.opponent}`;
  const remove = async () => {
    if (!confirm(`Delete the game of ${title}?`)) return;
    await ask("DELETE", `/games/${game.id}`);
    await drawGames();
  };
  return entry(`/games/${game.id}`, title, `${game.agent} · ${when(game.created)}`, standing(game), button("Delete", remove, "quiet"));
}

async function drawGames() {
  showListing(byId("games"), await ask("GET", "/games"), drawGame, "None yet.");
}

const form = byId("deal");
const choices = await loadDeckChoices();
const wanted = new URLSearchParams(location.search).get("deck");
choices.offer(form.elements.deck);
choices.offer(form.elements.opponent);
if (choices.has(wanted)) form.elements.deck.value = wanted;
onSubmit(form, async (fields) => {
  const { deck, opponent, agent, first } = Object.fromEntries(fields);
  const { game } = await ask("POST", "/games", { deck: choices.given(deck), opponent: choices.given(opponent) || null, agent, first });
  location.assign(`/games/${game.id}`);
});
choices.offer(byId("review").elements.own);
onSubmit(byId("review"), async (fields) => {
  const job = await ask("POST", "/jobs/review", { file: await base64Of(fields.get("file")), deck: choices.given(fields.get("own")) || null });
  location.assign(`/jobs/${job.id}`);
});
onFileDropped(byId("review"), (files) => (byId("review").elements.file.files = files));
await drawGames();
