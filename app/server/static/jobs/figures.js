// The figures of a job that is under way, in the reports' own style. Once it ends, its report takes over.
import { make } from "/shared/cards.js";
import { counted, percent, points, whole } from "../lib/wording.js";

// How a kind of figure is written, and the axis that its bar lies on.
const RATE = { write: percent, of: (rate) => rate.rate, low: 0, high: 1, mark: 0.5 };
const DIFFERENCE = { write: points, of: (difference) => difference.value, low: -0.25, high: 0.25, mark: 0 };

const lean = ({ low, high }, { mark }) => (low > mark ? "above" : high < mark ? "below" : "unclear");
const range = (figure, { write, of }) => (of(figure) == null ? "no games yet" : `${write(figure.low)} to ${write(figure.high)}`);

function tile(label, value, note, tone = "") {
  return make("div", `panel tile ${tone}`, make("span", "", label), make("b", "", value), make("span", "", note));
}

const figureTile = (label, figure, scale) => tile(label, scale.write(scale.of(figure)), range(figure, scale), lean(figure, scale));

function figureCell(figure, scale = RATE) {
  if (!figure || scale.of(figure) == null) return make("td", "faint", "–");
  return make("td", "", scale.write(scale.of(figure)), " ", make("small", "", range(figure, scale)));
}

function barCell(figure, scale = RATE) {
  if (scale.of(figure) == null) return make("td", "plot");
  const bar = make("div", `bar ${lean(figure, scale)}`, make("i"), make("b"));
  bar.ariaHidden = true;
  for (const [name, value] of Object.entries({ low: figure.low, high: figure.high, at: scale.of(figure), mark: scale.mark })) {
    bar.style.setProperty(`--${name}`, percent(Math.min(1, Math.max(0, (value - scale.low) / (scale.high - scale.low)))));
  }
  return make("td", "plot", bar);
}

// Each row is a name and its cells.
function table(title, headings, rows) {
  const head = make("tr", "", ...headings.map((heading, place) => make("th", place ? "" : "name", heading)));
  const body = rows.map(([name, ...cells]) => make("tr", "", make("th", "name", name), ...cells));
  const whole = make("table", "", make("thead", "", head), make("tbody", "", ...body));
  return make("section", "panel", make("h2", "", title), make("div", "scroll", whole));
}

const tiles = (...each) => make("div", "tiles", ...each);
const countCell = (count) => make("td", "wide", whole(count));

const errorNote = ({ error }) =>
  make("p", "faint", `On sets that they were not fitted to, forecasts missed people's rates by ${(100 * error).toFixed(1)} points on average.`);

function gauntlet(result) {
  const rows = result.matchups.map(({ decks, forecast, win_rates: [rate], games }) => {
    const leading = result.forecast ? forecast : rate;
    return [decks[1], figureCell(leading), barCell(leading), ...(result.forecast ? [figureCell(rate)] : []), countCell(games)];
  });
  return [
    tiles(
      result.forecast && figureTile("Forecast between people", result.forecast, RATE),
      figureTile("Won between agents", result.win_rate, RATE),
      figureTile("Going first", result.going_first, RATE),
      figureTile("Going second", result.going_second, RATE),
    ),
    table("Matchups", ["Opponent", ...(result.forecast ? ["Forecast", "", "Between agents"] : ["Win rate", ""]), "Games"], rows),
    ...(result.forecast ? [errorNote(result.forecast)] : []),
  ];
}

function compare(result) {
  const rows = result.matchups.map(({ opponent, difference }) => {
    return [opponent, figureCell(difference, DIFFERENCE), barCell(difference, DIFFERENCE), countCell(difference.pairs)];
  });
  const version = (label, rate) => tile(label, percent(rate.rate), range(rate, RATE));
  return [
    tiles(
      figureTile("Difference, in points", result.difference, DIFFERENCE),
      result.old_forecast && result.new_forecast && version("Forecast between people, old", result.old_forecast),
      result.old_forecast && result.new_forecast && version("Forecast between people, new", result.new_forecast),
      version(`Old: ${result.old}`, result.old_win_rate),
      version(`New: ${result.new}`, result.new_win_rate),
    ),
    table("By opponent", ["Opponent", "Difference, in points", "", "Pairs"], rows),
    ...(result.old_forecast && result.new_forecast ? [errorNote(result.new_forecast)] : []),
  ];
}

function tune(result) {
  const change = ({ name, number, old, new: now }) => `${now > old ? "+" : "−"}${Math.abs(now - old)} ${name} (${number})`;
  const rows = result.suggestions.map(({ changes, difference }) => {
    return [changes.map(change).join(", "), figureCell(difference, DIFFERENCE), barCell(difference, DIFFERENCE), countCell(difference.pairs)];
  });
  return [
    tiles(
      tile("Games", whole(result.games), `of at most ${whole(result.budget)}`),
      tile("Cards tried", whole(result.tried), `of ${whole(result.candidates)} legal in ${result.format}`),
    ),
    rows.length
      ? table(`Checking ${counted(rows.length, "idea")} in fresh games`, ["Change", "Gain, in points", "", "Pairs"], rows)
      : make("p", "faint", "Swaps are racing each other. The best will then be measured in fresh games, and appear here."),
  ];
}

export const FIGURES = { gauntlet, compare, tune };
