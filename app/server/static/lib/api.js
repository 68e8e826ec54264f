// Talking to the server. A refusal becomes an Error with the server's message.
import { byId, faces } from "/shared/cards.js";

export const API = "/api/v1";
export const pageKey = location.pathname.split("/").at(-1);

export async function ask(method, path, body) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const request = { method, body: isJson ? JSON.stringify(body) : body };
  const response = await fetch(API + path, request).catch(() => {
    throw new Error("The server does not answer. Is `optcg serve` still running?");
  });
  if (response.status === 204) return null;
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  for (const [number, face] of Object.entries(answer.faces ?? {})) faces.set(number, face);
  return answer;
}

// Of calls that overlap, as while someone types, only the last is shown.
export function latestOnly(request, show, fail = complain) {
  let calls = 0;
  return async (...parts) => {
    const call = ++calls;
    try {
      const answer = await request(...parts);
      if (call === calls) show(answer);
    } catch (error) {
      if (call === calls) fail(error);
    }
  };
}

export function complain(error, place = byId("trouble")) {
  place.textContent = error ? error.message.replace(/^./, (first) => first.toUpperCase()) : "";
  place.hidden = !error;
}

// What no form has dealt with appears at the top of the page, until the next click.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  complain(event.reason);
});
addEventListener("error", (event) => complain(event));
addEventListener("click", () => complain(null), { capture: true });
// The browser's Back would otherwise show a page as it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
