// Bunco's live tally. Its buttons only fill in the sheet's boxes, which are sent as usual.

const BELL_AT = 21;
const MOST_UNDONE = 40;

let clockError = 0; // seconds that this phone is behind the server

const tally = () => document.getElementById("tally");
const box = (name) => tally().closest("form").elements[name];
const numberIn = (name) => Number.parseInt(box(name).value, 10) || 0;
const sides = () => [...tally().querySelectorAll("[data-total]")];
const leader = () => sides().find((side) => numberIn(side.dataset.total) >= BELL_AT);

// Each tap is kept as what its boxes held before it.
function earlierTaps() {
  try {
    return JSON.parse(box("p0-taps").value);
  } catch {
    return [];
  }
}

function fill(values, taps) {
  const hadRung = leader() !== undefined;
  for (const [name, value] of Object.entries(values)) box(name).value = value;
  // A side that has not scored has 0, and not a score that is still to be typed.
  for (const side of sides()) box(side.dataset.total).value ||= 0;
  box("p0-taps").value = JSON.stringify(taps.slice(-MOST_UNDONE));
  box("p0-taps").dispatchEvent(new Event("input", { bubbles: true }));
  if (tally().dataset.bell && hadRung !== (leader() !== undefined)) ringOrTakeBack();
}

function tap(button) {
  const { total } = button.closest("[data-total]").dataset;
  const { player } = button.closest("[data-player]").dataset;
  const { points, counts } = button.dataset;
  const values = { [total]: points ? numberIn(total) + Number(points) : 0 };
  if (counts) values[`p${player}-${counts}`] = numberIn(`p${player}-${counts}`) + 1;
  if (counts === "buncos") {
    values[`p${player}-rolled_at`] = Math.round(Date.now() / 1000 + clockError);
  }
  const before = Object.keys(values).map((name) => [name, box(name).value]);
  fill(values, [...earlierTaps(), Object.fromEntries(before)]);
}

function undo() {
  const taps = earlierTaps();
  if (taps.length) fill(taps.pop(), taps);
}

// If this does not get through, sending the scores rings it.
let ringing = Promise.resolve();
function ringOrTakeBack() {
  const address = tally().dataset.bell;
  const body = new URLSearchParams({
    csrfmiddlewaretoken: box("csrfmiddlewaretoken").value,
    key: Math.random(),
    player: leader()?.querySelector("[data-player]").dataset.player ?? "",
  });
  document.getElementById("at-21").hidden = leader() === undefined;
  ringing = ringing
    .then(() => fetch(address, { method: "POST", body }))
    .catch(() => {});
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#tally button");
  if (button && "undo" in button.dataset) undo();
  else if (button) tap(button);
});

// A count that is typed says nothing of when it was rolled, and cannot be undone by a tap.
document.addEventListener(
  "input",
  ({ target, isTrusted }) => {
    if (!isTrusted || !target.matches("#tally .number")) return;
    box("p0-taps").value = "";
    if (target.name.endsWith("-buncos"))
      box(target.name.replace("buncos", "rolled_at")).value = "";
  },
  true,
);

let shownTally = null;
htmx.onLoad(() => {
  if (!tally() || tally() === shownTally) return;
  shownTally = tally();
  clockError = Number(tally().dataset.now) - Date.now() / 1000;
  for (const buttons of tally().querySelectorAll(".rolls, .undo"))
    buttons.hidden = false;
});
