// Every job, kept up to date while any is under way.
import { byId } from "/shared/cards.js";
import { ask } from "../lib/api.js";
import { showListing } from "../lib/widgets.js";
import { hasEnded, jobEntry } from "./headline.js";

async function refresh() {
  const listing = await ask("GET", "/jobs");
  const focused = document.activeElement.getAttribute("href");
  showListing(byId("jobs"), listing, jobEntry, "None yet. Open a deck, and test it against the field.");
  if (focused) byId("jobs").querySelector(`[href="${focused}"]`)?.focus();
  if (!listing.items.every(hasEnded)) setTimeout(refresh, 1000);
}

await refresh();
