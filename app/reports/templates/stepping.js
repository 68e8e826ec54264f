const { frames } = viewing;
const last = frames.length - 1;
const byId = (id) => document.getElementById(id);
let at = 0;
let view = BOTH;

const knows = (prompt) => prompt && (view === BOTH || view === prompt.seat);
const startOfTurn = (index) => frames.findIndex((frame) => frame.turn === frames[index].turn);

// A seat does not see that its opponent was asked, so its view passes over answers that changed nothing.
const isVisible = (index) => view === BOTH || index === 0 || frames[index].lines.length > 0 || knows(frames[index].prompt);

function nearestVisible(direction) {
  let index = at + direction;
  while (index > 0 && index < last && !isVisible(index)) index += direction;
  return index;
}

const destinations = {
  start: () => 0,
  end: () => last,
  next: () => nearestVisible(1),
  previous: () => nearestVisible(-1),
  previousTurn: () => startOfTurn(Math.max(at - 1, 0)),
  nextTurn: () => {
    const index = frames.findIndex((frame) => frame.turn > frames[at].turn);
    return index < 0 ? last : index;
  },
};

function drawEntry(index) {
  const answered = frames[index - 1]?.prompt;
  const choice = knows(answered) && answered.answer && `${viewing.players[answered.seat]}: ${answered.answer}`;
  const lines = frames[index].lines.flatMap((line) => [
    make("p", "", line.told[view]),
    line.detail && make("p", "quote", line.detail),
  ]);
  const entry = make("li", "", choice && make("b", "", choice), ...lines);
  if (index === at) entry.setAttribute("aria-current", "step");
  entry.addEventListener("click", () => go(index));
  entry.hidden = !entry.hasChildNodes();
  return entry;
}

function drawLog() {
  const log = byId("log");
  log.replaceChildren();
  for (let index = startOfTurn(at); index <= at; index++) log.append(drawEntry(index));
  log.scrollTop = log.scrollHeight;
}

function drawStatus(frame) {
  const parts = [];
  if (frame.battle?.powers) {
    const [attack, defence] = frame.battle.powers;
    parts.push(make("span", "", `The attack ${attack >= defence ? "hit" : "fell short"}: ${attack} against ${defence}.`));
  }
  if (knows(frame.prompt)) {
    parts.push(make("span", "", make("b", "", viewing.players[frame.prompt.seat]), ` to decide: ${frame.prompt.question}`));
  } else if (frame.lines.length) {
    parts.push(make("b", "", frame.lines.at(-1).told[view]));
  }
  byId("status").replaceChildren(...parts);
}

function drawCommand(frame) {
  const isReachable = frame.step < viewing.reachable;
  byId("command").hidden = !isReachable;
  byId("command").textContent = `${viewing.command} --step ${frame.step} --save position.json`;
  const note = frame.ends_turn ? "No one decides here, so this saves the next decision." : "";
  byId("command-note").textContent = isReachable ? note : "Playing the game again does not reach this position.";
}

function go(index) {
  at = Math.max(0, Math.min(index, last));
  const frame = frames[at];
  const near = view === 1 ? 1 : 0;
  drawSide(byId("near"), frame, near, view);
  drawSide(byId("far"), frame, 1 - near, view);
  drawStatus(frame);
  drawCommand(frame);
  drawLog();
  const turn = frame.turn ? `Turn ${frame.turn}` : "Setup";
  byId("position").textContent = frame.ends_turn ? `End of turn ${frame.turn}` : `${turn} · step ${frame.step} of ${frames[last].step}`;
  byId("slider").value = at;
}

function look(chosen) {
  view = chosen;
  for (const button of byId("views").children) button.setAttribute("aria-pressed", Number(button.dataset.view) === view);
  if (byId("reason")) byId("reason").hidden = view !== BOTH; // it may name a hidden card
  clearDetail();
  go(at);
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
for (const button of byId("views").children) button.addEventListener("click", () => look(Number(button.dataset.view)));
byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
look(BOTH);
