const viewing = JSON.parse(byId("viewing").textContent);
const BOTH = 2; // a view is a seat, or this
const CHARACTER_SLOTS = 5;
const openTrashes = new Set(); // by seat

const times = (count, draw) => Array.from({ length: Math.max(0, Math.min(count, 100)) }, draw);
const isSeen = (card, view) => view === BOTH || (card.seen_by ?? [0, 1]).includes(view);

function drawTitle(card, showsCost) {
  const { name, card: printed } = faceOf(card);
  const hasCost = showsCost && printed && printed.category !== "leader";
  const cost = hasCost && make("b", "cost", card.now?.cost ?? printed.cost ?? 0);
  const title = make("span", "title", cost, make("span", "", name.replace(/[."]/g, "$&\u200b")));
  if (printed?.colors.length) {
    title.style.setProperty("--first", `var(--${printed.colors[0]})`);
    title.style.setProperty("--second", `var(--${printed.colors.at(-1)})`);
  }
  return title;
}

function drawPower(card) {
  const printed = faceOf(card).card;
  if (!hasPower(printed)) return null;
  const base = printed.power ?? 0;
  if (!card.now) return make("b", "power printed", `(${base})`);
  const change = card.now.power > base ? "raised" : card.now.power < base ? "lowered" : "";
  return make("b", `power ${change}`, card.now.power);
}

function drawCard(card, ...parts) {
  const element = make("button", "card", ...parts);
  Object.assign(element.dataset, { number: card.number, copy: card.copy });
  element.addEventListener("click", () => describe(card, true));
  for (const event of ["focus", "mouseenter"]) element.addEventListener(event, () => describe(card, false));
  return element;
}

function drawUnit(card, battle) {
  const role = card.copy === battle?.attacker ? "attacker" : card.copy === battle?.target ? "target" : "";
  const tags = [card.rested && "rested", card.now?.negated && "negated", ...(card.now?.keywords ?? [])].filter(Boolean);
  const element = drawCard(
    card,
    drawTitle(card, true),
    make("span", "text", Object.values(faceOf(card).text).join(" ")),
    make(
      "span",
      "tags",
      role && make("b", "role", capitalised(role)),
      ...tags.map((tag) => make("b", "", capitalised(tag))),
      card.don ? make("b", "don", `DON!! ×${card.don}`) : null,
    ),
    make("span", "stats", drawPower(card)),
  );
  element.classList.add(...["unit", role, card.rested && "rested"].filter(Boolean));
  return element;
}

function drawHeld(card, view) {
  if (!isSeen(card, view)) return make("div", "card back");
  const printed = faceOf(card).card;
  const kind = hasPower(printed) ? (printed.power ?? 0) : capitalised(printed?.category ?? card.number);
  const counter = printed?.counter && make("span", "", `+${printed.counter / 1000}k`);
  return drawCard(card, drawTitle(card, true), make("span", "stats", make("b", "power", kind), counter || null));
}

function drawLife(cards, view) {
  const drawn = cards.toReversed().map((card) => {
    const element = isSeen(card, view) ? drawCard(card, drawTitle(card, false)) : make("div", "card back");
    element.classList.add(card.face_up ? "face-up" : "face-down");
    element.title = card.face_up ? "Face-up" : "Face-down";
    return element;
  });
  return make("div", "life", make("b", "", `Life ${cards.length}`), ...drawn);
}

function drawCounts(side, seat) {
  const { active, rested, given, deck } = side.don;
  const pips = make("span", "pips", ...times(active, () => make("i")), ...times(rested, () => make("i", "rested")));
  const don = make("span", "don-count", pips, `DON!! ${active} active, ${rested} rested, ${given} given`);
  don.title = `${deck} in the DON!! deck`;
  const trash = make("button", "trash", `Trash ${side.areas.trash.length}`);
  trash.setAttribute("aria-expanded", openTrashes.has(seat));
  trash.addEventListener("click", () => toggleTrash(seat));
  const sizes = [make("span", "", `Hand ${side.areas.hand.length}`), make("span", "deck", `Deck ${side.deck}`)];
  return make("div", "counts", make("h2", "", viewing.players[seat]), don, ...sizes, trash);
}

function drawTrash(side, seat) {
  const cards = side.areas.trash.toReversed().map((card) => drawHeld(card, BOTH));
  const heading = make("b", "", cards.length ? "The trash, from the top" : "The trash is empty");
  const list = make("div", "trash-list", heading, make("div", "pile", ...cards));
  list.hidden = !openTrashes.has(seat);
  return list;
}

function toggleTrash(seat) {
  if (!openTrashes.delete(seat)) openTrashes.add(seat);
  const side = document.querySelector(`.side[data-seat="${seat}"]`);
  side.querySelector(".trash-list").hidden = !openTrashes.has(seat);
  side.querySelector(".trash").setAttribute("aria-expanded", openTrashes.has(seat));
}

function drawSide(element, frame, seat, view) {
  const side = frame.sides[seat];
  const { leader, characters, stage, life, hand, nowhere } = side.areas;
  const units = (cards) => cards.map((card) => drawUnit(card, frame.battle));
  const field = make(
    "div",
    "field",
    drawLife(life, view),
    ...units(leader),
    ...units(characters),
    ...times(CHARACTER_SLOTS - characters.length, () => make("div", "slot")),
    ...(stage.length ? units(stage) : [make("div", "slot", "Stage")]),
  );
  // The order of an opponent's hand would show which card came when.
  const held = hand.toSorted((a, b) => isSeen(b, view) - isSeen(a, view)).map((card) => drawHeld(card, view));
  const checked = nowhere.flatMap((card) => [make("div", "slot", "From Life:"), drawHeld(card, view)]);
  element.replaceChildren(drawCounts(side, seat), drawTrash(side, seat), make("div", "hand", ...held, ...checked), field);
  element.dataset.seat = seat;
  element.classList.toggle("to-play", frame.turn_player === seat);
}

// On a narrow screen a card that was tapped floats over the table, until the next tap.
function describe(card, isTapped) {
  byId("detail").replaceChildren(...description(card));
  if (isTapped) byId("detail").classList.add("tapped");
}

function clearDetail() {
  byId("detail").replaceChildren(make("p", "faint", "Point at a card, or tap it, to read it."));
  byId("detail").classList.remove("tapped");
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("button.card")) byId("detail").classList.remove("tapped");
});
