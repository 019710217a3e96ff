// The big screen turns its own pages and runs the countdown. Both carry on across a
// redraw.

const SECONDS_A_PAGE = 8;
const TICK_MILLISECONDS = 100;
const PAGES_BETWEEN_LEADERS = 3;
const LASTING_SLIDES = ".slide:not([data-fleeting])";

const SHRINKABLE = "h1, header p, bdi, .fit, .winners li > *, .key b, .key small";
const SHRINK_STEP = 0.93;
const SMALLEST_REM = 0.8;
const SMALLEST_ZOOM = 0.5;
const SLACK_PIXELS = 12; // the screen has a margin for this much
const OVERHANG_EM = 0.2; // letters reach a little outside their line, and still fit

let currentScene = "";
let sceneBegan = 0;
let countdownEnds = 0;
let fitted = null; // the slide whose words were last fitted, and how it was laid out

function fontPixels(element) {
  return parseFloat(getComputedStyle(element).fontSize);
}

function overflows(text, pixels) {
  const isTooTall = text.scrollHeight - text.clientHeight > OVERHANG_EM * pixels;
  return isTooTall || text.scrollWidth > text.clientWidth + 1;
}

function shrinkToFit(area) {
  const pixelsInRem = fontPixels(document.documentElement);
  for (const text of area.querySelectorAll(SHRINKABLE)) {
    text.style.fontSize = "";
    let size = fontPixels(text) / pixelsInRem;
    while (size > SMALLEST_REM && overflows(text, size * pixelsInRem)) {
      size *= SHRINK_STEP;
      text.style.fontSize = `${size}rem`;
    }
  }
}

function fitSlide(slide) {
  const stage = slide.parentElement;
  const isTooTall = () => stage.scrollHeight - stage.clientHeight > SLACK_PIXELS;
  slide.style.zoom = "";
  shrinkToFit(slide);
  // A language with longer words can make the whole slide too tall.
  for (
    let zoom = SHRINK_STEP;
    zoom > SMALLEST_ZOOM && isTooTall();
    zoom *= SHRINK_STEP
  ) {
    slide.style.zoom = zoom;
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

function pageInTurn() {
  const order = runningOrder([...document.querySelectorAll(LASTING_SLIDES)]);
  const secondsShown = Math.max(0, performance.now() - sceneBegan) / 1000;
  const turns = Math.floor(secondsShown / SECONDS_A_PAGE);
  return order[turns % order.length];
}

function turnPage() {
  const acting = actCue();
  if (acting) sceneBegan = performance.now(); // the pages start when it is over
  const current = acting ?? pageInTurn();
  document.getElementById("screen").classList.toggle("acting", acting !== null);
  for (const slide of document.querySelectorAll(".slide")) {
    slide.hidden = slide !== current;
  }
  if (fitted?.current !== current || fitted.acting !== acting) fitSlide(current);
  fitted = { current, acting };
}

function showCountdown() {
  const countdown = document.querySelector("[data-seconds]");
  if (!countdown) return;

  const millisecondsLeft = Math.max(0, countdownEnds - performance.now());
  const secondsLeft = Math.ceil(millisecondsLeft / 1000);
  const minutes = Math.floor(secondsLeft / 60);
  const seconds = String(secondsLeft % 60).padStart(2, "0");
  countdown.textContent = secondsLeft ? `${minutes}:${seconds}` : "";
  document.querySelector("[data-counting]").hidden = secondsLeft === 0;
  document.querySelector("[data-counted]")?.toggleAttribute("hidden", secondsLeft > 0);
}

function tick() {
  turnPage();
  showCountdown();
}

// A new round, or a new kind of slide, starts from its first page.
function noteScene() {
  const heading = document.querySelector("h1").textContent;
  const scene = heading + document.querySelector(LASTING_SLIDES).className;
  if (scene === currentScene) return;
  currentScene = scene;
  sceneBegan = performance.now();
}

// The server says how long is left, so this computer's clock can be wrong.
function setCountdown() {
  const countdown = document.querySelector("[data-seconds]");
  if (!countdown) return;
  countdownEnds = performance.now() + 1000 * Number(countdown.dataset.seconds);
}

htmx.onLoad(() => {
  noteScene();
  noteCue();
  setCountdown();
  shrinkToFit(document.querySelector("header"));
  tick();
});

setInterval(tick, TICK_MILLISECONDS);

// Words take a different width once the font has come.
document.fonts.addEventListener("loadingdone", () => {
  fitted = null;
  shrinkToFit(document.querySelector("header"));
});

document.addEventListener("click", () => {
  // An iPhone has no full screen, and any browser may refuse it.
  document.documentElement.requestFullscreen?.().catch(() => {});
});
