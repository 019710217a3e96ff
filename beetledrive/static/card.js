// Enter goes on to the next box. It saves after the last round, or before the first if the card's total is given.

document.addEventListener("keydown", (event) => {
  const { elements } = document.getElementById("card");
  const boxes = [...elements].filter((each) => each.type === "text" && !each.disabled);
  const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
  const isRound = (box) => box.name.startsWith("round-");
  if (event.key !== "Enter" || !next || (elements.total.value && isRound(next) && !isRound(event.target))) return;
  event.preventDefault();
  next.focus();
  next.select();
});
