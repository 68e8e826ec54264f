// A seat's view, drawn by the replay viewer's own code. Each card is marked with its place, as options name it.
import { byId, faceOf, make } from "/shared/cards.js";
import { drawSide } from "/shared/drawing.js";

export const YOU = 0;

// Like cards in a hand, a deck or the trash are one option, so they have one place.
export function placeOf({ seat, zone, number, position = 0 }) {
  const isByPosition = ["characters", "life"].includes(zone) || !number;
  return `${seat}/${zone}/${["leader", "stage"].includes(zone) ? "" : isByPosition ? position : number}`;
}

export function tableCard(seat, zone, number, position, more = {}) {
  return { number, copy: placeOf({ seat, zone, number, position }), seen_by: number ? [YOU] : [], ...more };
}

const costOf = (card) => faceOf(card).card?.cost ?? 0;

function sideOf(player, seat) {
  const units = (zone, all) => all.map((now, at) => tableCard(seat, zone, now.number, at, { now, rested: now.rested, don: now.don }));
  const pile = (zone, numbers) => numbers.map((number, at) => tableCard(seat, zone, number, at));
  const given = [player.leader, ...player.characters].reduce((sum, unit) => sum + unit.don, 0);
  return {
    areas: {
      leader: units("leader", [player.leader]),
      characters: units("characters", player.characters),
      stage: units("stage", player.stage ? [player.stage] : []),
      hand: pile("hand", player.hand).sort((a, b) => costOf(a) - costOf(b) || a.copy.localeCompare(b.copy)),
      nowhere: pile("nowhere", player.checking),
      // A view's piles run from the top, and the viewer's from the bottom.
      life: player.life.map(({ number, face_up }, at) => tableCard(seat, "life", number, at, { face_up })).toReversed(),
      trash: pile("trash", player.trash).toReversed(),
    },
    deck: player.deck.length,
    don: { active: player.don_active, rested: player.don_rested, given, deck: player.don_deck },
  };
}

function fighterAt(seat, position) {
  return position === null ? null : placeOf({ seat, zone: position < 0 ? "leader" : "characters", position });
}

// The viewer's cards in hand are small. Whoever has to choose among them wants their text.
export function withText(held) {
  held.querySelector(".title").after(make("span", "text", Object.values(faceOf(held.dataset).text).join(" ")));
  return held;
}

export function drawBoard({ you, opponent, battle, turn, turn_player: mover }) {
  const frame = {
    sides: [sideOf(you, YOU), sideOf(opponent, 1 - YOU)],
    turn_player: turn ? mover : null,
    battle: battle && { attacker: fighterAt(mover, battle.attacker), target: fighterAt(1 - mover, battle.defender) },
  };
  drawSide(byId("near"), frame, YOU, YOU);
  drawSide(byId("far"), frame, 1 - YOU, YOU);
  byId("near").querySelectorAll(".hand button.card").forEach(withText);
}
