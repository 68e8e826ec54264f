// Decisions in a player's words. Where there is nothing shorter to say, an option keeps the engine's label.
import { faceOf } from "/shared/cards.js";
import { placeOf } from "./board.js";

const VERBS = { play: "Play", give_don: "DON!!", attack: "Attack", activate: "Effect" };
const PICKS = { block: "Block", counter: "Counter", make_room: "Trash" };
const YES_OR_NO = { go_first: ["Go first", "Go second"], mulligan: ["Redraw", "Keep this hand"], trigger: ["Activate it", "Do not activate it"] };
const ENDINGS = { life: "damage with no Life left", deck: "an empty deck", effect: "an effect", concession: "concession", loop: "an endless loop" };

export const withoutNumbers = (text) => text.replace(/ \([A-Z0-9]+-\d+\)/g, "");
export const verbOf = (option, decision) => VERBS[option.kind] ?? PICKS[decision.kind] ?? "Pick";

export function captionOf(option, decision) {
  const { kind } = option;
  const label = withoutNumbers(option.label);
  if (YES_OR_NO[decision.kind]) return YES_OR_NO[decision.kind][kind === "yes" ? 0 : 1];
  if (kind === "give_don") return "Give 1 DON!!";
  if (kind === "attack") return "Attack the Leader";
  if (kind === "activate" && decision.options.filter((other) => other.kind === kind && placeOf(other.card) === placeOf(option.card)).length === 1) {
    return "Use its effect";
  }
  return kind === "card" ? `${verbOf(option, decision)}: ${label}` : label;
}

export function questionOf(decision, { you }) {
  if (decision.kind !== "main") return withoutNumbers(decision.prompt);
  return `Main Phase: ${you.don_active} active DON!!. Pick a card.`;
}

export function battleOf({ battle, you, opponent, turn_player: mover, seat }) {
  const [attacking, defending] = mover === seat ? [you, opponent] : [opponent, you];
  const fighter = (player, position) => (position < 0 ? player.leader : player.characters[position]);
  if (!battle || battle.attacker === null || battle.defender === null) return "";
  const [attacker, defender] = [fighter(attacking, battle.attacker), fighter(defending, battle.defender)];
  // The attacker wins a tie (7-1-4-1), and Counters come in thousands.
  const needed = attacker.power - defender.power + 1000;
  const advice = mover === seat ? "" : needed > 0 ? ` It takes +${needed} to stop it.` : " It falls short.";
  return `${faceOf(attacker).name} (${attacker.power}) attacks ${faceOf(defender).name} (${defender.power}).${advice}`;
}

export function outcomeOf({ winner, reason }, { seat }) {
  return `${winner === null ? "A draw" : winner === seat ? "You win" : "The agent wins"}, by ${ENDINGS[reason]}.`;
}
