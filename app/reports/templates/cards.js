"use strict";

const byId = (id) => document.getElementById(id);
const faces = new Map(Object.entries(JSON.parse(byId("faces").textContent)));

// Strings become text nodes, so no name is ever read as markup.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");
const faceOf = (card) => faces.get(card.number) ?? { name: card.number, card: null, text: {} };
const hasPower = (printed) => printed?.category === "leader" || printed?.category === "character";

function description(card) {
  const { name, card: printed, text } = faceOf(card);
  const heading = make("h2", "", `${name} `, make("span", "faint", card.number));
  if (!printed) return [heading, make("p", "faint", "This card is not in today's pool.")];
  const facts = [
    `${printed.colors.map(capitalised).join("/")} ${capitalised(printed.category)}`,
    printed.category === "leader" ? `Life ${printed.life ?? 0}` : `cost ${printed.cost ?? 0}`,
    hasPower(printed) && `power ${printed.power ?? 0}`,
    printed.counter && `Counter +${printed.counter}`,
    printed.attributes?.map(capitalised).join("/"),
    printed.types?.join("/"),
  ];
  const abilities = Object.values(text).map((ability) => make("p", "", ability));
  return [heading, make("p", "faint", facts.filter(Boolean).join(" · ")), ...abilities];
}
