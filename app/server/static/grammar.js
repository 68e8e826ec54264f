// The playground: each ability as a tree of atoms, or with the word at which the grammar stops.
import { byId, make } from "/shared/cards.js";
import { ask, latestOnly } from "./lib/api.js";
import { badge, problem } from "./lib/widgets.js";

const EXPECTED_SHOWN = 24;
const MILLISECONDS_OF_QUIET = 150;

const isAtom = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

// An atom's first key is its tag. Plain values stand on its line, and the atoms in it beneath.
function drawAtom(atom) {
  const [[, tag], ...fields] = Object.entries(atom);
  const holdsAtoms = ([, value]) => [value].flat(2).some(isAtom);
  const plain = fields.filter((field) => !holdsAtoms(field)).map(([key, value]) => make("span", "", make("small", "", `${key} `), [value].flat().join(", ")));
  return make("div", "atom", make("p", "", make("code", "", tag), ...plain), ...fields.filter(holdsAtoms).map(drawBranch));
}

function drawBranch([key, value]) {
  const draw = (member) => (Array.isArray(member) ? make("div", "atom", ...member.map(draw)) : drawAtom(member));
  return make("div", "branch", make("small", "", key), make("div", "", ...[value].flat().map(draw)));
}

function drawRead({ atoms, meaning }) {
  const branches = ["markers", "costs", "actions"].filter((key) => atoms[key]?.length).map((key) => drawBranch([key, atoms[key]]));
  const json = make("details", "", make("summary", "faint", "As JSON"), make("pre", "", JSON.stringify(atoms, null, 2)));
  return [make("div", "row", badge("good", "Read"), make("p", "meaning", meaning)), make("div", "", ...branches), json];
}

function drawStopped({ text, stop: { column, found, expected } }) {
  const letters = [...text]; // a column counts characters, where a string's index counts UTF-16 units
  const end = column + [...found].length;
  const marked = make("p", "meaning", letters.slice(0, column).join(""), make("mark", "", `▸${found}`), make("span", "faint", letters.slice(end).join("")));
  const more = expected.length > EXPECTED_SHOWN && make("span", "faint", `and ${expected.length - EXPECTED_SHOWN} more`);
  return [
    make("div", "row", badge("bad", "Stops"), marked),
    make("p", "faint", `It cannot read ${found ? `“${found}”` : "the end of the text"} here. It expects:`),
    make("p", "row expected", ...expected.slice(0, EXPECTED_SHOWN).map((word) => make("code", "", word)), more),
  ];
}

const read = latestOnly(
  () => ask("POST", "/card-text", { text: byId("text").value }),
  (readings) => {
    const panels = readings.map((reading) => make("section", "panel stack", ...(reading.stop ? drawStopped : drawRead)(reading)));
    byId("readings").replaceChildren(...panels);
  },
  (error) => byId("readings").replaceChildren(problem(error.message)),
);

let timer;
byId("text").addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(read, MILLISECONDS_OF_QUIET);
});
for (const example of byId("examples").querySelectorAll("button")) {
  example.addEventListener("click", () => {
    byId("text").value = example.value;
    read();
  });
}
await read();
