import { capitalised, make } from "/shared/cards.js";

// A disc in the card's colours, with its cost or a Leader's Life. The colours are in words in `facts` too.
export function disc(card) {
  const element = make("b", "disc", card ? (card.category === "leader" ? "L" : (card.cost ?? 0)) : "?");
  if (card?.colors.length) {
    element.style.setProperty("--first", `var(--${card.colors[0]})`);
    element.style.setProperty("--second", `var(--${card.colors.at(-1)})`);
  }
  if (card && card.category !== "leader") element.title = `Cost ${card.cost ?? 0}`;
  return element;
}

export const colours = (card) => card.colors.map(capitalised).join("/");
