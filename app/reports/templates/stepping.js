const { frames } = viewing;
let view = BOTH;
let stops = []; // the frames that the view shows, each with all that happened since the one before
let frameWanted = 0; // a view that does not stop there shows its next stop
let at = 0; // an index of `stops`

const knows = (prompt) => prompt && (view === BOTH || view === prompt.seat);
const startOfTurn = (turn) => stops.findIndex((stop) => stop.turn === turn);

function stopsOfView() {
  const found = [];
  frames.forEach((frame, index) => {
    if (!frame.stops.includes(view)) return;
    const since = frames.slice((found.at(-1)?.index ?? -1) + 1, index + 1);
    const lines = since.flatMap((each) => each.lines.map((told) => told[view]));
    found.push({ ...frame, index, lines, battle: since.findLast((each) => each.battle)?.battle });
  });
  return found;
}

const destinations = {
  start: () => 0,
  end: () => stops.length - 1,
  next: () => at + 1,
  previous: () => at - 1,
  previousTurn: () => startOfTurn(stops[Math.max(at - 1, 0)].turn),
  nextTurn: () => {
    const index = stops.findIndex((stop) => stop.turn > stops[at].turn);
    return index < 0 ? stops.length - 1 : index;
  },
};

function drawEntry(index) {
  const answered = stops[index - 1]?.prompt;
  const choice = knows(answered) && answered.answer && `${viewing.players[answered.seat]}: ${answered.answer}`;
  const lines = stops[index].lines.map((line) => make("p", "", line));
  const entry = make("li", index > at ? "later" : "", choice && make("b", "", choice), ...lines);
  if (index === at) entry.setAttribute("aria-current", "step");
  entry.addEventListener("click", () => go(index));
  entry.hidden = !entry.hasChildNodes();
  return entry;
}

function drawLog() {
  const log = byId("log");
  const scrolled = log.scrollTop;
  log.replaceChildren(...stops.flatMap((stop, index) => (stop.turn === stops[at].turn ? [drawEntry(index)] : [])));
  // Only the log scrolls, where scrollIntoView would move the page too.
  const { offsetTop, offsetHeight } = log.querySelector("[aria-current]");
  log.scrollTop = Math.min(offsetTop, Math.max(scrolled, offsetTop + offsetHeight - log.clientHeight));
  byId("latest").replaceChildren(drawEntry(at));
}

function drawStatus(stop) {
  const parts = [];
  if (stop.battle?.powers) {
    const [attack, defence] = stop.battle.powers;
    parts.push(make("span", "", `The attack ${attack >= defence ? "hit" : "fell short"}: ${attack} against ${defence}.`));
  }
  if (knows(stop.prompt)) {
    parts.push(make("span", "", make("b", "", viewing.players[stop.prompt.seat]), ` to decide: ${stop.prompt.question}`));
  } else if (stop.lines.length) {
    parts.push(make("b", "", stop.lines.at(-1)));
  }
  byId("status").replaceChildren(...parts);
}

function drawCommand(stop) {
  const isReachable = stop.step < viewing.reachable;
  byId("command").hidden = !isReachable;
  byId("command").textContent = `${viewing.command} --step ${stop.step} --save position.json`;
  const note = stop.ends_turn ? "No one decides here, so this saves the next decision." : "";
  byId("command-note").textContent = isReachable ? note : "Playing the game again does not reach this position.";
}

function drawPosition(stop) {
  // Steps count the opponent's unseen answers too.
  const count = view === BOTH ? `step ${stop.step} of ${stops.at(-1).step}` : `stop ${at} of ${stops.length - 1}`;
  const turn = stop.turn ? `Turn ${stop.turn}` : "Setup";
  byId("position").textContent = stop.ends_turn ? `End of turn ${stop.turn}` : `${turn} · ${count}`;
  byId("slider").max = stops.length - 1;
  byId("slider").value = at;
  for (const button of document.querySelectorAll("[data-turn]")) {
    button.setAttribute("aria-pressed", Number(button.dataset.turn) === stop.turn);
  }
  // On a phone the strip is wider than the screen.
  const pressed = document.querySelector('[data-turn][aria-pressed="true"]')?.parentElement;
  if (pressed) byId("life-by-turn").scrollLeft = pressed.offsetLeft + 2 * pressed.offsetWidth - byId("life-by-turn").clientWidth;
}

function draw() {
  at = stops.findIndex((stop) => stop.index >= frameWanted);
  const stop = stops[at];
  const near = view === 1 ? 1 : 0;
  drawSide(byId("near"), stop, near, view);
  drawSide(byId("far"), stop, 1 - near, view);
  drawStatus(stop);
  drawCommand(stop);
  drawPosition(stop);
  drawLog();
  document.dispatchEvent(new Event("drawn"));
}

function go(index) {
  frameWanted = stops[Math.max(0, Math.min(index, stops.length - 1))].index;
  draw();
}

function look(chosen) {
  view = chosen;
  stops = stopsOfView();
  for (const button of byId("views").children) button.setAttribute("aria-pressed", Number(button.dataset.view) === view);
  if (byId("reason")) byId("reason").hidden = view !== BOTH; // it may name a hidden card
  byId("saving").open = view === BOTH; // it shows the step
  clearDetail();
  draw();
}

function openAddress() {
  const [, chosen = BOTH, frame = 0] = location.hash.match(/^#view=([012])&at=(\d+)$/) ?? [];
  frameWanted = Math.min(Number(frame), frames.length - 1);
  look(Number(chosen));
}

const MOVE_KEYS = { ArrowLeft: "previous", ArrowRight: "next", ArrowUp: "previousTurn", ArrowDown: "nextTurn", Home: "start", End: "end" };
const VIEW_KEYS = { 0: 0, 1: 1, b: BOTH, B: BOTH };

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key in MOVE_KEYS) go(destinations[MOVE_KEYS[event.key]]());
  else if (event.key in VIEW_KEYS) look(VIEW_KEYS[event.key]);
  else return;
  event.preventDefault();
});
for (const button of document.querySelectorAll("[data-go]")) {
  button.addEventListener("click", () => go(destinations[button.dataset.go]()));
}
for (const button of document.querySelectorAll("[data-turn]")) {
  button.addEventListener("click", () => go(startOfTurn(Number(button.dataset.turn))));
}
for (const button of byId("views").children) button.addEventListener("click", () => look(Number(button.dataset.view)));
byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
// Not at every step, since browsers refuse to change the address as fast as a held key repeats.
for (const event of ["keyup", "click", "change"]) {
  document.addEventListener(event, () => {
    const address = `#view=${view}&at=${frameWanted}`;
    if (location.hash !== address && location.protocol !== "about:") history.replaceState(null, "", address);
  });
}
addEventListener("hashchange", openAddress);
openAddress();
