// Small pieces of page. Strings always become text nodes, so no name is ever read as markup.
import { make } from "/shared/cards.js";
import { complain } from "./api.js";

const MARKS = { good: "✓", bad: "✕", busy: "●", idle: "○" }; // so that colour is never the only signal

export const withProperties = (element, properties) => Object.assign(element, properties);
export const link = (href, className, ...children) => withProperties(make("a", className, ...children), { href });
export const problem = (message) => make("p", "problem", message);

export function button(label, onclick, className = "") {
  return withProperties(make("button", className, label), { type: "button", onclick });
}

export function setBadge(element, tone, text) {
  const marked = `${MARKS[tone]} ${text}`;
  element.className = `badge ${tone}`;
  if (element.textContent !== marked) element.textContent = marked; // or a screen reader would say it again
  return element;
}

export const badge = (tone, text) => setBadge(make("b"), tone, text);

// A row of a list of decks, results or games.
export function entry(href, title, note, ...trailing) {
  return make("li", "panel", make("div", "", link(href, "", title), make("p", "faint", note)), ...trailing);
}

export function showListing(list, { items, unreadable }, draw, whenEmpty) {
  const rows = items.length ? items.map(draw) : [make("li", "empty faint", whenEmpty)];
  list.replaceChildren(...rows, ...unreadable.map((message) => make("li", "", problem(message))));
}

// `act` gets the form's fields. A refusal is shown in the form, which keeps what was typed.
export function onSubmit(form, act) {
  const place = form.querySelector(".problem");
  let isBusy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isBusy) return;
    form.ariaBusy = isBusy = true;
    complain(null, place);
    await act(new FormData(form)).catch((error) => complain(error, place));
    form.ariaBusy = isBusy = false;
  });
  form.querySelector("[data-closes]")?.addEventListener("click", () => form.closest("dialog").close());
}

export function onFileDropped(zone, take) {
  zone.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("dropping");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("dropping"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
}

// Redraws a part of the page, and gives the focus back to the control with the same `data-focus`.
export function keepingFocus(part, children, fallback) {
  const focused = part.contains(document.activeElement) && document.activeElement.dataset.focus;
  part.replaceChildren(...children);
  if (focused) (part.querySelector(`[data-focus="${CSS.escape(focused)}"]`) ?? fallback)?.focus({ preventScroll: true });
}

export const isTyping = (event) => event.target.matches("input:not([type=checkbox]), textarea, select") || event.ctrlKey || event.metaKey || event.altKey;
