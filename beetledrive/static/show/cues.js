// Acts out what has just happened: the count-in, the shout and a reveal. Each is acted
// once, and carries on across a redraw.

const CUE_SECONDS = { go: 4.2, shout: 10, bell: 10, reveal: 4 };
// A cue older than this is not acted out: the screen has only just been opened.
const STALE_SECONDS = 5;
const DRAWING_SECONDS = 2;
const COUNT = ["3", "2", "1"];

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const cuesBegan = new Map();

function secondsInto(slide) {
  return (performance.now() - cuesBegan.get(slide.dataset.cueKey)) / 1000;
}

// biome-ignore lint/correctness/noUnusedVariables: screen.js uses it
function noteCue() {
  const slide = document.querySelector("[data-cue]");
  if (!slide) return;
  const { cue, cueKey, cueAge } = slide.dataset;
  if (!cuesBegan.has(cueKey)) {
    const isFresh = cueAge / 1000 < STALE_SECONDS;
    cuesBegan.set(cueKey, isFresh ? performance.now() : -Infinity);
    if (isFresh) playSound(cue);
  }
  const elapsed = Math.min(secondsInto(slide), CUE_SECONDS[cue]);
  slide.style.setProperty("--elapsed", `${elapsed}s`);
  slide.style.setProperty("--drum-roll", `${DRUM_ROLL_SECONDS}s`);
}

function drawCreature(picture, share) {
  const order = picture.dataset.order.split(" ");
  const place = (piece) => order.indexOf(piece.dataset.part);
  const pieces = [...picture.querySelectorAll("[data-part]")];
  pieces.sort((one, other) => place(one) - place(other));
  for (const [index, piece] of pieces.entries()) {
    const isDue = index / pieces.length <= share;
    if (isDue && !piece.classList.contains("drawn")) piece.classList.add("new");
    piece.classList.toggle("drawn", isDue);
  }
}

// Returns the slide that is being acted out, if there is one.
// biome-ignore lint/correctness/noUnusedVariables: screen.js uses it
function actCue() {
  const slide = document.querySelector("[data-cue]");
  if (!slide) return null;
  const seconds = secondsInto(slide);

  slide.classList.toggle("pausing", seconds < DRUM_ROLL_SECONDS);
  const count = slide.querySelector(".count-in");
  if (count) count.textContent = COUNT[Math.floor(seconds)] ?? count.dataset.go;
  const picture = slide.querySelector(".picture");
  if (picture && !lessMotion.matches) drawCreature(picture, seconds / DRAWING_SECONDS);

  return seconds < CUE_SECONDS[slide.dataset.cue] ? slide : null;
}
