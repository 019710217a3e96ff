// At one table: no tap is lost, and none counts that was not meant.

// Each press is sent with the game so far, so a tapped die must wait for the last answer.
let isWaiting = false;
let nextTap;
const waitingTaps = [];

document.addEventListener("htmx:beforeRequest", () => {
  isWaiting = true;
});

document.addEventListener("htmx:responseError", () => {
  isWaiting = false;
  waitingTaps.length = 0;
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("#match button");
  if (!button || !isWaiting) return;
  event.preventDefault();
  if (button.matches(".faces button, #thrown, #undo")) waitingTaps.push(button.id);
});

// A finger that taps twice must not press whatever has appeared under it meanwhile,
// nor roll for the next player.
const SECOND_TAP_MS = 700;
const SECOND_ROLL_MS = 400;
const SAME_SPOT_PX = 8;
let lastTap = null;

function timeToSettle(button, isSameButton) {
  if (!isSameButton) return SECOND_TAP_MS;
  return button.name === "throw" ? SECOND_ROLL_MS : 0; // real dice do come up alike
}

function refuseStrayTap(event) {
  const button = event.target.closest("#match button");
  const isByPointer = event.detail > 0;
  if (!button || !isByPointer) return;

  const { clientX: x, clientY: y, timeStamp: at } = event;
  const what = `${button.name} ${button.value}`;
  const isStray =
    lastTap !== null &&
    at - lastTap.at < timeToSettle(button, lastTap.what === what) &&
    Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT_PX;
  if (isStray) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { what, x, y, at };
  }
}

document.addEventListener("click", refuseStrayTap, true);

// A key that is held down presses once.
document.addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" && event.target.closest("#match");
  if (presses && event.repeat) event.preventDefault();
});

function sendNextTap() {
  isWaiting = false;
  if (!waitingTaps.length) return;
  const button = document.getElementById(waitingTaps.shift());
  // If the game has ended, or a choice comes first, the rest were not for this throw.
  if (button) button.click();
  else waitingTaps.length = 0;
}

// After htmx has finished with the request, or it would drop the next.
document.addEventListener("htmx:afterSwap", () => {
  clearTimeout(nextTap);
  nextTap = setTimeout(sendNextTap);
});
