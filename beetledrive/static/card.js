// Enter goes on to the next box of a paper card. It saves after the last round, or
// before the first if the card's total is given.

function isRoundBox(box) {
  return box.name.startsWith("round-");
}

// Null where Enter should save the card.
function boxAfter(box) {
  const fields = document.getElementById("card").elements;
  const boxes = [...fields].filter((field) => field.type === "text" && !field.disabled);
  if (!boxes.includes(box)) return null;

  const next = boxes[boxes.indexOf(box) + 1];
  if (!next) return null;

  const roundsComeNext = isRoundBox(next) && !isRoundBox(box);
  if (roundsComeNext && fields.total.value) return null;
  return next;
}

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  const next = boxAfter(event.target);
  if (!next) return;

  event.preventDefault();
  next.focus();
  next.select();
});
