// A game against the agent. The server holds it, and each answer brings the next position.
import { byId, description, make } from "/shared/cards.js";
import { clearDetail } from "/shared/drawing.js";
import { API, ask, pageKey } from "../lib/api.js";
import { button, isTyping, link, withProperties } from "../lib/widgets.js";
import { percent } from "../lib/wording.js";
import { drawBoard, placeOf } from "./board.js";
import { Pointing } from "./pointing.js";
import { battleOf, captionOf, outcomeOf, questionOf, withoutNumbers } from "./wording.js";

const PATH = `/games/${pageKey}`;
const HINTS_SHOWN = 3;
let position, pointing;

// One request at a time, so that an impatient click is not a second move.
async function whileBusy(act) {
  if (byId("game").ariaBusy === "true") return;
  byId("game").ariaBusy = true;
  await act().finally(() => (byId("game").ariaBusy = false));
}

const move = (verb, body, held) => whileBusy(async () => draw(await ask("POST", `${PATH}/${verb}`, body), held));

// A card that is given a DON!! stays picked up, since it is likely to get another, or to attack.
const choose = (option) => move("answer", { answers: position.answers, option }, option.kind === "give_don" ? placeOf(option.card) : null);

const scrollToEnd = (list) => list.scrollTo(0, list.scrollHeight);

function drawStory({ log, news }) {
  const line = (text, className) => make("li", `${className} ${text.startsWith("Turn ") ? "turn" : ""}`, withoutNumbers(text));
  byId("log").replaceChildren(...log.map((text) => line(text, "")), ...news.map((text) => line(text, "new")));
  byId("news").replaceChildren(...news.map((text) => line(text, "")));
  [byId("log"), byId("news")].forEach(scrollToEnd);
}

function drawEnding({ game, view }) {
  byId("question").replaceChildren(make("b", "outcome", outcomeOf(game.outcome, view)));
  byId("question").focus();
  byId("tray").replaceChildren();
  byId("choices").replaceChildren(
    button("Review the game", async () => location.assign(`/jobs/${(await ask("POST", "/jobs/review", { game: game.id })).id}`), "primary"),
    link("/games", "button", "New game"),
    withProperties(link(`${API}${PATH}/replay`, "button quiet", "Download the replay"), { download: "replay.json" }),
  );
}

function draw(next, held = null) {
  const { game, view, decision, answers } = (position = next);
  byId("game").hidden = false;
  document.title = `${game.deck} against ${game.opponent} · optcg`;
  byId("turn").textContent = view.turn ? `Turn ${view.turn}: ${view.turn_player === view.seat ? "yours" : "the agent's"}` : "Before the first turn";
  drawBoard(view);
  clearDetail();
  for (const id of ["advice", "reading"]) byId(id).replaceChildren();
  pointing = decision && new Pointing(view, decision, choose, held);
  if (decision) byId("question").replaceChildren(make("span", "", battleOf(view)), " ", make("b", "", questionOf(decision, view)));
  else drawEnding(position);
  drawStory(position);
  byId("undo").disabled = !answers;
  byId("hint").disabled = byId("concede").disabled = !decision;
}

async function showHint() {
  byId("advice").replaceChildren(make("p", "faint", "Thinking…"));
  const { options } = await ask("GET", `${PATH}/hint`);
  const rows = options.slice(0, HINTS_SHOWN).map(({ option, win_rate: chance, margin }, place) => {
    const caption = option.card && option.kind !== "card" ? withoutNumbers(option.label) : captionOf(option, position.decision);
    const isAsGood = place > 0 && options[0].win_rate - chance <= margin;
    const text = make("span", "", caption, isAsGood && make("small", "faint", " (as good)"));
    return button(make("span", "hinted", text, make("b", "", percent(chance, 0))), () => choose(option));
  });
  byId("advice").replaceChildren(make("p", "faint small", "The best moves, with your chance to win"), ...rows);
}

function stepFocus(by) {
  const places = ["#near .hand .offered", "#near .field .offered", "#far .offered", "#tray .offered", "#choices > *", "#advice button"];
  const stops = places.flatMap((place) => [...document.querySelectorAll(place)]);
  const at = stops.indexOf(document.activeElement);
  stops.at(at < 0 ? Math.min(by, 0) : (at + by) % stops.length)?.focus();
}

const KEYS = {
  ArrowRight: () => stepFocus(1),
  ArrowLeft: () => stepFocus(-1),
  Escape: () => pointing?.hold(null),
  u: () => byId("undo").click(),
  h: () => byId("hint").click(),
};

addEventListener("keydown", (event) => {
  const act = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  if (!act || isTyping(event)) return;
  event.preventDefault();
  act();
});
// On a narrow screen the side panel is out of sight, so a card that is tapped is described above the question.
byId("table").addEventListener("click", ({ target }) => {
  const card = target.closest("button.card");
  byId("reading").replaceChildren(...(card ? description(card.dataset) : []));
  if (card) byId("advice").replaceChildren();
});
const resizes = new ResizeObserver((lists) => lists.forEach(({ target }) => scrollToEnd(target)));
for (const id of ["log", "news"]) resizes.observe(byId(id));
byId("undo").addEventListener("click", () => move("undo"));
byId("hint").addEventListener("click", () => whileBusy(showHint));
byId("concede").addEventListener("click", () => confirm("Concede this game?") && move("concede"));
draw(await ask("GET", PATH));
