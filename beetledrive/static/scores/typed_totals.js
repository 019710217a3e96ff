// Typing a table's totals without looking up: each replaces what its box held, and Enter
// visits every box before it sends the sheet.

const TYPED_BOX = ".typed input";

function selectIfTyped(element) {
  if (element?.matches(TYPED_BOX)) element.select();
}

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.repeat || !event.target.matches(TYPED_BOX)) return;
  const boxes = [...document.querySelectorAll(TYPED_BOX)];
  const later = boxes.slice(boxes.indexOf(event.target) + 1);
  const next = later.find((box) => box.offsetParent && !("rare" in box.dataset));
  if (!next) return;

  event.preventDefault();
  next.focus();
});

document.addEventListener("focusin", ({ target }) => selectIfTyped(target));

// The first box may have had the focus before this script, or before a draft filled it.
selectIfTyped(document.activeElement);
htmx.onLoad(() => selectIfTyped(document.activeElement));
