// The cost curve, and what the deck has for defence.
import { byId, make } from "/shared/cards.js";

const TOP_COST = 10;

function curve(copiesByCost) {
  const copies = Array(TOP_COST + 1).fill(0);
  for (const [cost, count] of Object.entries(copiesByCost)) copies[Math.min(cost, TOP_COST)] += count;
  const columns = copies.map((count, cost) => {
    const column = make("li", "", make("b", "", count || ""), make("i"), make("span", "", cost));
    column.style.setProperty("--share", count / Math.max(...copies, 1));
    column.ariaLabel = `Cost ${cost}: ${count}`;
    return column;
  });
  return make("ol", "curve", ...columns);
}

export function drawFigures({ summary }) {
  const counts = {
    "+2000": summary.counters[2000],
    "+1000": summary.counters[1000],
    "No Counter": summary.counters[0],
    "Counter Events": summary.counter_events,
    Blockers: summary.blockers,
    Triggers: summary.triggers,
  };
  const tallies = Object.entries(counts).map(([label, count]) => make("li", "", make("b", "", count ?? 0), make("span", "", label)));
  byId("figures").replaceChildren(
    make("div", "", make("h3", "", "Cards by cost"), curve(summary.cost_curve)),
    make("div", "", make("h3", "", "Counters and defence"), make("ul", "tallies", ...tallies)),
  );
}
