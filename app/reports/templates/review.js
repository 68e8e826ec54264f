// The curve and the turning points lead to their positions, and follow the board.
function goToStep(step) {
  frameWanted = frames.findLastIndex((frame) => frame.step <= step && !frame.ends_turn);
  draw();
}

function drawNow() {
  const { step } = stops[at];
  byId("now").style.left = `${(100 * Math.min(step, lastStep)) / lastStep}%`;
  for (const button of document.querySelectorAll("[data-step]")) {
    button.setAttribute("aria-pressed", Number(button.dataset.step) === step);
  }
}

byId("review").addEventListener("click", (event) => {
  const { left, width } = byId("curve").getBoundingClientRect();
  const step = event.target.closest("[data-step]")?.dataset.step;
  if (step) goToStep(Number(step));
  else if (event.target.closest("#curve")) goToStep(Math.max(0, Math.round((lastStep * (event.clientX - left)) / width)));
});
document.addEventListener("drawn", drawNow);
drawNow();
