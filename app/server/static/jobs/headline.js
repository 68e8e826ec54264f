// A job in one line.
import { make } from "/shared/cards.js";
import { badge, entry } from "../lib/widgets.js";
import { percent, points, when } from "../lib/wording.js";

export const KINDS = { gauntlet: "Gauntlet", compare: "Comparison", tune: "Tuning", mulligan: "Mulligan", review: "Review" };
export const STATES = {
  queued: ["idle", "Waiting"],
  running: ["busy", "Running"],
  done: ["good", "Done"],
  cancelled: ["idle", "Cancelled"],
  failed: ["bad", "Failed"],
};

export const hasEnded = (job) => !["queued", "running"].includes(job.state);

const HEADLINES = {
  gauntlet: ({ forecast, win_rate: rate }) => (forecast ? `${percent(forecast.rate)} forecast` : `${percent(rate.rate)} won`),
  compare: ({ difference, verdict }) => `${points(difference.value)} points: ${verdict}`,
  tune: ({ best }) => (best ? `${points(best.difference.value)} points` : "no gain confirmed"),
  mulligan: ({ verdict }) => verdict,
};

export function jobEntry(job) {
  const figure = job.result && hasEnded(job) && HEADLINES[job.kind]?.(job.result);
  const [tone, state] = STATES[job.state];
  const progress = job.state === "running" && job.planned ? ` ${percent(job.done / job.planned, 0)}` : "";
  const note = `${KINDS[job.kind]} · ${when(job.created)}`;
  return entry(`/jobs/${job.id}`, job.title, note, figure && make("b", "figure", figure), badge(tone, state + progress));
}
