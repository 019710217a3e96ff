// Draws each side's creature as its parts are tapped. The chart comes from the page; the server has the last word.

function drawSide(side, animate) {
  const form = side.closest("form");
  const counts = new Map();
  const complete = new Set();
  const touched = side.querySelector(":checked") !== null;
  let points = 0;
  let drawn = 0;
  for (const part of side.querySelectorAll("fieldset")) {
    const reasons = [...part.querySelectorAll("[data-needs]")];
    const lacking = reasons.find((reason) => !complete.has(reason.dataset.needs));
    for (const reason of reasons) reason.hidden = reason !== lacking;
    const [none, ...some] = part.querySelectorAll("input");
    for (const input of some) input.disabled = Boolean(lacking);
    if (touched && (lacking || !part.querySelector(":checked"))) none.checked = true;
    const count = Number(part.querySelector(":checked")?.value ?? 0);
    if (count === Number(part.dataset.count)) complete.add(part.dataset.part);
    counts.set(part.dataset.part, count);
    points += count * part.dataset.worth;
    drawn += count;
  }
  for (const piece of side.querySelectorAll(".creature g")) {
    const shown = piece.dataset.number <= counts.get(piece.dataset.part);
    piece.classList.toggle("new", animate && shown && !piece.classList.contains("drawn"));
    piece.classList.toggle("drawn", shown);
  }
  if (drawn === Number(form.dataset.size)) points = form.dataset.top;
  side.querySelector(".points").textContent = touched ? points : "–";
  side.querySelector(".side-actions").hidden = false;
  if (animate) form.elements[`p${side.dataset.player}-total`].value = points;
}

function drawAllSides() {
  for (const side of document.querySelectorAll("details.side")) drawSide(side, false);
}

document.addEventListener("change", ({ target }) => {
  const side = target.closest("details.side");
  if (side) drawSide(side, true);
});

document.addEventListener("click", ({ target }) => {
  const side = target.closest("details.side");
  if (target.matches(".shout")) {
    for (const input of side.querySelectorAll("label:last-of-type input")) input.checked = true;
    side.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (target.matches(".next-side")) {
    side.open = false;
    side.nextElementSibling.open = true;
    side.nextElementSibling.querySelector("summary").focus();
  }
});
