// Checks that the laptop can be reached before a tap leaves the page, since otherwise
// the browser would replace the page with its own error.

const REACH_WITHIN_MS = 4000;

let isChecking = false;
let isCleared = false;

// connection.js and the outbox look after whatever htmx sends.
const PLAIN_FORM = ":not([hx-post], #table *)";

function leavesThePage(control) {
  if (control.matches("a")) {
    const isHere = control.getAttribute("href").startsWith("#");
    return !isHere && !control.target && control.origin === location.origin;
  }
  return control.type === "submit" && control.form?.matches(PLAIN_FORM);
}

async function canReach() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), REACH_WITHIN_MS);
  try {
    const { status } = await fetch("/healthz", { signal: giveUp.signal });
    return !PROXY_FAILURES.includes(status);
  } catch {
    return false;
  }
}

async function leaveIfReachable(leave) {
  isChecking = true;
  const isReachable = await canReach();
  isChecking = false;
  document.getElementById("not-sent").hidden = isReachable;
  if (!isReachable) return;
  isCleared = true;
  leave();
  isCleared = false;
}

function holdTap(event) {
  const control = event.target.closest("a[href], button");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (isCleared || opensElsewhere || !control || !leavesThePage(control)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!isChecking) leaveIfReachable(() => control.click());
}

// Enter clicks a form's first button, but sends a form that has none with no click.
function holdEnter(event) {
  const form = event.target;
  const hasButton = [...form.elements].some((each) => each.type === "submit");
  if (hasButton || event.defaultPrevented || !form.matches(PLAIN_FORM)) return;
  event.preventDefault();
  if (!isChecking) leaveIfReachable(() => form.submit());
}

document.addEventListener("click", holdTap, true);
document.addEventListener("submit", holdEnter);

// A redraw would take away the button that is about to be pressed.
document.addEventListener("htmx:beforeSwap", (event) => {
  if (isChecking) event.preventDefault();
});
