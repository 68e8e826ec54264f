// A card's stats and text appear beside its name, when that is pointed at, tapped or reached by Tab.
const MARGIN = 8;

function showCard(name) {
  const tip = byId("card-text");
  tip.replaceChildren(...description({ number: name.dataset.number }));
  tip.hidden = false;
  const { left, top, bottom } = name.getBoundingClientRect();
  const fitsBelow = bottom + tip.offsetHeight + MARGIN < innerHeight;
  tip.style.left = `${Math.max(MARGIN, Math.min(left, document.documentElement.clientWidth - tip.offsetWidth - MARGIN))}px`;
  tip.style.top = `${scrollY + (fitsBelow ? bottom : Math.max(MARGIN, top - tip.offsetHeight))}px`;
}

for (const type of ["mouseover", "focusin", "click"]) {
  document.addEventListener(type, (event) => {
    const name = event.target.closest("[data-number]");
    if (name) showCard(name);
    else byId("card-text").hidden = true;
  });
}
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") byId("card-text").hidden = true;
});

for (const button of document.querySelectorAll("button.copy")) {
  button.addEventListener("click", async () => {
    const list = button.nextElementSibling;
    getSelection().selectAllChildren(list);
    try {
      await navigator.clipboard.writeText(list.textContent);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected: now copy it"; // the browser withholds its clipboard
    }
  });
}
