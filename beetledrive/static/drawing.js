// Draws each side's creature as its parts are tapped. The chart comes from the page;
// the server has the last word.

// Shuts a part's buttons, and says why, while a part that it needs is not complete.
// Returns whether they are shut.
function lockPart(part, completeParts) {
  const reasons = [...part.querySelectorAll("[data-needs]")];
  const unmet = reasons.find((reason) => !completeParts.has(reason.dataset.needs));
  for (const reason of reasons) {
    reason.hidden = reason !== unmet;
  }

  const isLocked = unmet !== undefined;
  for (const button of part.querySelectorAll("input:not([value='0'])")) {
    button.disabled = isLocked;
  }
  return isLocked;
}

// Makes a side's buttons agree with the chart. Returns how many it has of each part.
function settleParts(side, isStarted) {
  const counts = new Map();
  const completeParts = new Set();
  for (const part of side.querySelectorAll("fieldset")) {
    const isLocked = lockPart(part, completeParts);
    const isBlank = !part.querySelector(":checked");
    if (isStarted && (isLocked || isBlank)) {
      part.querySelector("input[value='0']").checked = true;
    }

    const count = Number(part.querySelector(":checked")?.value ?? 0);
    counts.set(part.dataset.part, count);
    if (count === Number(part.dataset.count)) {
      completeParts.add(part.dataset.part);
    }
  }
  return counts;
}

function pointsForParts(side, counts) {
  let points = 0;
  let pieces = 0;
  for (const part of side.querySelectorAll("fieldset")) {
    const count = counts.get(part.dataset.part);
    points += count * Number(part.dataset.worth);
    pieces += count;
  }

  const chart = side.closest("form").dataset;
  const isFinished = pieces === Number(chart.size);
  return isFinished ? Number(chart.top) : points;
}

function drawCreature(side, counts, animate) {
  for (const piece of side.querySelectorAll(".creature g")) {
    const wasDrawn = piece.classList.contains("drawn");
    const isDrawn = Number(piece.dataset.number) <= counts.get(piece.dataset.part);
    piece.classList.toggle("new", animate && isDrawn && !wasDrawn);
    piece.classList.toggle("drawn", isDrawn);
  }
}

function drawSide(side, wasTapped) {
  const isStarted = side.querySelector(":checked") !== null;
  const counts = settleParts(side, isStarted);
  const points = pointsForParts(side, counts);

  drawCreature(side, counts, wasTapped);
  side.querySelector(".points").textContent = isStarted ? points : "–";
  side.querySelector(".side-actions").hidden = false;
  if (wasTapped) {
    const total = side.closest("form").elements[`p${side.dataset.player}-total`];
    total.value = points;
  }
}

// biome-ignore lint/correctness/noUnusedVariables: table.js calls it
function drawAllSides() {
  for (const side of document.querySelectorAll("details.side")) {
    drawSide(side, false);
  }
}

function finishCreature(side) {
  for (const highest of side.querySelectorAll("label:last-of-type input")) {
    highest.checked = true;
  }
  side.dispatchEvent(new Event("change", { bubbles: true }));
}

function openNextSide(side) {
  const next = side.nextElementSibling;
  side.open = false;
  next.open = true;
  next.querySelector("summary").focus();
}

document.addEventListener("change", ({ target }) => {
  const side = target.closest("details.side");
  if (side) drawSide(side, true);
});

document.addEventListener("click", ({ target }) => {
  const side = target.closest("details.side");
  if (target.matches(".shout")) finishCreature(side);
  if (target.matches(".next-side")) openNextSide(side);
});
