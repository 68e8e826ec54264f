// One job: its progress and figures while it runs, and then its report.
import { byId, make } from "/shared/cards.js";
import { API, ask, pageKey } from "../lib/api.js";
import { nextVersion, openNewDeck } from "../lib/deck-choices.js";
import { problem, setBadge } from "../lib/widgets.js";
import { duration, percent } from "../lib/wording.js";
import { FIGURES } from "./figures.js";
import { hasEnded, KINDS, STATES } from "./headline.js";

const PATH = `/jobs/${pageKey}`;
const MILLISECONDS_BETWEEN_LOOKS = 400;

function progressInWords({ state, done, planned, seconds }) {
  if (state === "queued") return "for other jobs to finish";
  if (state !== "running") return `after ${duration(seconds)}`;
  return done ? `${percent(done / planned, 0)} · about ${duration((seconds * (planned - done)) / done)} left` : "starting";
}

function drawBar(job) {
  setBadge(byId("state"), ...STATES[job.state]);
  byId("count").textContent = progressInWords(job);
  if (job.done) byId("progress").value = job.done / job.planned;
  byId("progress").hidden = byId("cancel").hidden = hasEnded(job);
  byId("delete").hidden = !hasEnded(job);
  Object.assign(byId("deck"), { href: `/decks/${job.deck_id}`, hidden: !job.deck_id });
  Object.assign(byId("download"), { href: `${API}${PATH}/report`, download: `${job.kind}.html`, hidden: !job.has_report });
  byId("job-bar").hidden = false;
}

function drawFigures(job) {
  const figures = job.result && FIGURES[job.kind]?.(job.result);
  const note = figures && make("p", "faint", `From the games that ${hasEnded(job) ? "had finished" : "have finished so far"}. Ranges are 95% intervals.`);
  const scrolled = byId("live").querySelector(".scroll")?.scrollLeft;
  const heading = make("header", "", make("p", "eyebrow", KINDS[job.kind]), make("h1", "", job.title), note);
  byId("live").replaceChildren(heading, ...(figures ?? []));
  byId("live").querySelector(".scroll")?.scrollTo(scrolled, 0);
}

function showReport() {
  byId("live").hidden = true;
  Object.assign(byId("report"), { src: `${API}${PATH}/report`, hidden: false });
  byId("report").addEventListener("load", () => byId("report").focus()); // so that the keys scroll and step
}

function offerTunedList({ result, deck_id: parent }) {
  const deck = { ...result.best.deck, name: nextVersion(result.deck) };
  byId("adopt").addEventListener("click", () => openNewDeck({ deck, built_for: result.format, parent }));
  byId("adopt").hidden = false;
}

async function watch() {
  const job = await ask("GET", PATH);
  document.title = `${job.title} · optcg`;
  drawBar(job);
  if (job.has_report) showReport();
  else drawFigures(job);
  if (job.error) byId("job-bar").after(problem(job.error));
  if (!hasEnded(job)) setTimeout(watch, MILLISECONDS_BETWEEN_LOOKS);
  else if (job.kind === "tune" && job.result?.best) offerTunedList(job);
}

byId("cancel").addEventListener("click", async () => {
  await ask("POST", `${PATH}/cancel`);
  byId("cancel").textContent = "Stopping…";
});
byId("delete").addEventListener("click", async () => {
  if (!confirm("Delete this result?")) return;
  await ask("DELETE", PATH);
  location.assign("/jobs");
});
await watch();
