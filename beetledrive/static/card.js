// Typing in a paper card without looking up.
//
// Enter goes from box to box and then to Save, so a card is saved only by one Enter more
// than it has boxes. A stream of numbers that is too long or too short stops there,
// instead of running on into other players' cards.

const cardForm = document.getElementById("card");
const saveButton = document.getElementById("save");
const totalBox = cardForm.elements.total;

const isBox = (field) => field.matches("[type=text], [type=number]") && !field.disabled;
const boxes = [...cardForm.elements].filter(isBox);
const roundBoxes = boxes.filter((box) => box.name.startsWith("round-"));

function goTo(field) {
  field.focus();
  field.select?.();
}

// A first number that no round could give is the card's total.
function isTotalInRoundBox(box) {
  const filled = roundBoxes.filter((each) => each.value);
  const isAlone = filled.length === 1 && filled[0] === box && box === roundBoxes[0];
  return isAlone && !totalBox.value && Number(box.value) > cardForm.dataset.highest;
}

function fieldAfter(box) {
  const later = boxes.slice(boxes.indexOf(box) + 1);
  const hasRounds = roundBoxes.some((each) => each.value);
  const wanted = later.filter((each) => each !== totalBox || !hasRounds);
  return wanted[0] ?? saveButton;
}

function goOn(box) {
  if (isTotalInRoundBox(box)) {
    totalBox.value = box.value;
    box.value = "";
    goTo(fieldAfter(totalBox));
  } else {
    goTo(fieldAfter(box));
  }
}

function stopTheStream() {
  const warning = document.getElementById("too-many");
  warning.hidden = false;
  warning.focus();
}

cardForm.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && boxes.includes(target)) {
    event.preventDefault();
    goOn(target);
  } else if (key === "+" && roundBoxes.includes(target)) {
    event.preventDefault();
    goTo(totalBox);
  } else if (target === saveButton && /^\d$/.test(key)) {
    stopTheStream();
  }
});
