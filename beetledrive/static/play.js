// Keeps the game in this browser, so that a reload loses nothing, and says what the
// ticked dice are worth.

const gameKey = `game ${location.search}`;

function labelKeepButton() {
  const keeps = document.getElementById("keeps");
  if (!keeps) return;

  const ticked = [...document.querySelectorAll("[name=kept]:checked")];
  const faces = ticked.map((die) => die.value).join(" ");
  const label = JSON.parse(keeps.textContent)[faces];
  const hint = faces ? "Those cannot be kept" : "Tap the dice to keep";
  const button = document.getElementById("keep");
  button.disabled = !label;
  button.textContent = label ?? hint;
}

function keepGame() {
  const form = document.getElementById("match");
  if (form) kept.set(gameKey, form.elements.match.value);
  if (document.querySelector("[data-lost]")) kept.set(gameKey, null);
}

function resumeGame() {
  const match = kept.get(gameKey);
  if (!match) return;
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const values = { match, csrfmiddlewaretoken: token };
  // If it fails, connection.js tries again.
  htmx.ajax("POST", location.href, { source: "#resume", values }).catch(() => {});
}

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

// A finger that taps twice must not press whatever has appeared under it meanwhile.
const SECOND_TAP_MS = 700;
const SAME_SPOT_PX = 8;
let lastTap = null;

function refuseStrayTap(event) {
  const button = event.target.closest("#match button");
  const isByPointer = event.detail > 0;
  if (!button || !isByPointer) return;

  const { clientX: x, clientY: y, timeStamp: at } = event;
  const what = `${button.name} ${button.value}`;
  const isStray =
    lastTap !== null &&
    lastTap.what !== what &&
    at - lastTap.at < SECOND_TAP_MS &&
    Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT_PX;
  if (isStray) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { what, x, y, at };
  }
}

document.addEventListener("click", refuseStrayTap, true);

function sendNextTap() {
  isWaiting = false;
  if (!waitingTaps.length) return;
  const button = document.getElementById(waitingTaps.shift());
  // If the game has ended, or a choice comes first, the rest were not for this throw.
  if (button) button.click();
  else waitingTaps.length = 0;
}

htmx.onLoad(() => {
  keepGame();
  labelKeepButton();
});

// After htmx has finished with the request, or it would drop the next.
document.addEventListener("htmx:afterSwap", () => {
  clearTimeout(nextTap);
  nextTap = setTimeout(sendNextTap);
});

document.addEventListener("change", labelKeepButton);

document.addEventListener("click", (event) => {
  const isLeaving = event.target.closest("[data-new-game]") && !event.defaultPrevented;
  if (isLeaving) kept.set(gameKey, null);
});

addEventListener("load", () => {
  // A page that a post produced would, on a reload, start the game again.
  if (document.getElementById("match")) history.replaceState(null, "", location.href);
  else resumeGame();
});
