// The dialogs that take the list out in any form, and put another in.
import { byId } from "/shared/cards.js";
import { ask, complain, latestOnly } from "../lib/api.js";
import { onSubmit } from "../lib/widgets.js";

export function offerExport(draft) {
  const form = byId("export").querySelector("form");
  const { form: chosen, text } = form.elements;
  const copy = form.querySelector(".primary");
  const show = (written, error) => {
    text.value = written;
    copy.textContent = "Copy";
    complain(error, form.querySelector(".problem"));
  };
  const write = latestOnly(
    () => ask("POST", "/lists/export", { deck: draft.deck, form: chosen.value }),
    (answer) => show(answer.text, null),
    (error) => show("", error),
  );
  chosen.addEventListener("change", write);
  byId("open-export").addEventListener("click", async () => {
    await write();
    byId("export").showModal();
  });
  onSubmit(form, async () => {
    text.select(); // in case the browser withholds its clipboard
    await navigator.clipboard.writeText(text.value);
    copy.textContent = "Copied";
  });
}

// `take` gets the inspection of the pasted list.
export function offerPaste(take) {
  const form = byId("paste").querySelector("form");
  byId("open-paste").addEventListener("click", () => byId("paste").showModal());
  onSubmit(form, async (fields) => {
    take(await ask("POST", "/lists/inspect", { deck: fields.get("deck") }));
    form.reset();
    byId("paste").close();
  });
}
