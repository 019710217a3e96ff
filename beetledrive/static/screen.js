// The big screen turns its own pages and runs the countdown. Both carry on across a
// redraw.

const SECONDS_A_PAGE = 8;
const TICK_MILLISECONDS = 250;
const PAGES_BETWEEN_LEADERS = 3;

const SHRINKABLE = "h1, header p, bdi, .winner, .winners li > *";
const SHRINK_STEP = 0.93;
const SMALLEST_REM = 0.8;
const OVERHANG_EM = 0.2; // letters reach a little outside their line, and still fit

let currentScene = "";
let sceneBegan = 0;
let countdownEnds = 0;

function fontPixels(element) {
  return parseFloat(getComputedStyle(element).fontSize);
}

function shrinkToFit(area) {
  const pixelsInRem = fontPixels(document.documentElement);
  for (const text of area.querySelectorAll(SHRINKABLE)) {
    let size = fontPixels(text) / pixelsInRem;
    while (size > SMALLEST_REM) {
      const overflow = text.scrollHeight - text.clientHeight;
      if (overflow <= OVERHANG_EM * size * pixelsInRem) break;
      size *= SHRINK_STEP;
      text.style.fontSize = `${size}rem`;
    }
  }
}

// The top of a long leaderboard comes round again after every few pages.
function runningOrder(slides) {
  const [first, ...others] = slides;
  if (!first.matches(".leaders") || others.length === 0) return slides;

  const order = [];
  for (let start = 0; start < others.length; start += PAGES_BETWEEN_LEADERS) {
    order.push(first, ...others.slice(start, start + PAGES_BETWEEN_LEADERS));
  }
  return order;
}

function turnPage() {
  const slides = [...document.querySelectorAll(".slide")];
  const order = runningOrder(slides);
  const secondsShown = (performance.now() - sceneBegan) / 1000;
  const turns = Math.floor(secondsShown / SECONDS_A_PAGE);
  const current = order[turns % order.length];
  for (const slide of slides) {
    slide.hidden = slide !== current;
  }
  shrinkToFit(current);
}

function showCountdown() {
  const countdown = document.querySelector(".countdown");
  if (!countdown) return;

  const millisecondsLeft = Math.max(0, countdownEnds - performance.now());
  const secondsLeft = Math.ceil(millisecondsLeft / 1000);
  const minutes = Math.floor(secondsLeft / 60);
  const seconds = String(secondsLeft % 60).padStart(2, "0");
  countdown.textContent = `${minutes}:${seconds}`;
}

function tick() {
  turnPage();
  showCountdown();
}

// A new round, or a new kind of slide, starts from its first page.
function noteScene() {
  const heading = document.querySelector("h1").textContent;
  const scene = heading + document.querySelector(".slide").className;
  if (scene === currentScene) return;
  currentScene = scene;
  sceneBegan = performance.now();
}

// The server says how long is left, so this computer's clock can be wrong.
function setCountdown() {
  const countdown = document.querySelector(".countdown");
  if (!countdown) return;
  countdownEnds = performance.now() + 1000 * Number(countdown.dataset.seconds);
}

htmx.onLoad(() => {
  noteScene();
  setCountdown();
  shrinkToFit(document.querySelector("header"));
  tick();
});

setInterval(tick, TICK_MILLISECONDS);

document.addEventListener("click", () => {
  // An iPhone has no full screen, and any browser may refuse it.
  document.documentElement.requestFullscreen?.().catch(() => {});
});
