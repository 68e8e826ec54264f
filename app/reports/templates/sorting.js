// A cell sorts by its data-value if it has one, and otherwise by its text. Cells with no value always come last.
function sortBy(header) {
  const table = header.closest("table");
  const isText = header.classList.contains("name");
  const before = header.getAttribute("aria-sort");
  const ascending = before ? before === "descending" : isText;
  const keyOf = (row) => {
    const cell = row.cells[header.cellIndex];
    return isText ? cell.textContent.trim() : parseFloat(cell.dataset.value ?? cell.textContent);
  };
  const rows = [...table.tBodies[0].rows].sort((first, second) => {
    const [a, b] = [keyOf(first), keyOf(second)];
    if (Number.isNaN(a) || Number.isNaN(b)) return Number.isNaN(a) - Number.isNaN(b);
    const order = isText ? a.localeCompare(b, "en", { numeric: true }) : a - b;
    return ascending ? order : -order;
  });
  table.tBodies[0].append(...rows);
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
}

for (const header of document.querySelectorAll("table.sortable thead th:not(.plot)")) {
  const button = document.createElement("button");
  button.append(...header.childNodes);
  button.addEventListener("click", () => sortBy(header));
  header.append(button);
}
