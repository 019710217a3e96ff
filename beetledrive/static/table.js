// A table's page: keeps what was tapped, sends it until it lands, and follows the rounds.

const page = () => document.getElementById("table");
const sheet = () => document.getElementById("sheet");
const home = page().dataset.home;

// This table's entry in the outbox. It is here too, in case storage is forbidden.
let unanswered = outbox.get(home);
let retryTimer;
let hasUnsentTaps = false;

function showUnanswered(entry) {
  unanswered = entry;
  clearTimeout(retryTimer);
  document.getElementById("held").hidden = !isHeldHere();
  if (!isSending()) document.getElementById("unsent").hidden = true;
}

function setUnanswered(entry) {
  outbox.set(home, entry);
  showUnanswered(entry);
}

function isSending() {
  return unanswered !== null && unanswered.state !== "held";
}

function isThisRound() {
  return unanswered !== null && sheetPath(unanswered.url) === page().dataset.sheet;
}

function isHeldHere() {
  return sheet() !== null && isThisRound() && unanswered.state === "held";
}

function redraw(verb, url, values) {
  const options = { source: page(), target: page(), swap: "outerHTML", values };
  htmx.ajax(verb, url, options).catch(() => {}); // htmx's events report a failure
}

function sendAgain() {
  if (!isSending()) return;
  const values = asValues(unanswered.fields);
  values.csrfmiddlewaretoken = document.querySelector("[name=csrf-token]").content;
  redraw("POST", unanswered.url, values);
}

function isScoreField(name) {
  return /^p\d+-/.test(name) || name === "by_totals";
}

function keepDraft(form) {
  const fields = [...new FormData(form)].filter(([name]) => isScoreField(name));
  kept.set(draftKey(form.action), { base: form.elements.base.value, fields });
}

// A phone keeps to the way of scoring that it last chose, until the organiser changes
// the way that phones start.
function ownWayKey(form) {
  return `by totals, having started with ${form.dataset.starts}`;
}

// Returns whether there was one.
function restoreDraft(form) {
  const draft = kept.get(draftKey(form.action));
  const byTotals = document.getElementById("by-totals");
  // If others have saved since these were held, the server will ask which to keep.
  if (draft && isHeldHere()) form.elements.base.value = draft.base;
  if (draft?.base !== form.elements.base.value) {
    if (byTotals && "fresh" in form.dataset) {
      byTotals.checked = kept.get(ownWayKey(form)) ?? byTotals.defaultChecked;
    }
    return false;
  }

  if (byTotals) byTotals.checked = draft.fields.some(([name]) => name === "by_totals");
  for (const [name, value] of draft.fields) {
    const field = form.elements[name];
    if (field) field.value = value;
  }
  return true;
}

// So that a double tap, on Send or on an answer, cannot answer the next question.
function pauseQuestion() {
  const buttons = document.querySelectorAll(".question button");
  for (const button of buttons) {
    button.disabled = true;
    setTimeout(() => button.removeAttribute("disabled"), DOUBLE_CLICK_MS);
  }
}

// Nor can its second half follow a link that the answer has put under the finger.
function pauseLinks() {
  const { classList } = page();
  classList.add("just-sent");
  setTimeout(() => classList.remove("just-sent"), DOUBLE_CLICK_MS);
}

let shownSheet = page().dataset.sheet;

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  const isAnswer = detail.requestConfig.verb === "post";
  if (isAnswer) pauseLinks();

  // Each is read from its top, however far the last sheet was scrolled.
  const isSaved = isAnswer && sheet() === null;
  const isNewRound = page().dataset.sheet !== shownSheet;
  if (isSaved || isNewRound) scrollTo(0, 0);
  shownSheet = page().dataset.sheet;
});

function setUpPage() {
  pauseQuestion();
  const form = sheet();
  if (form && "sent" in form.dataset) {
    hasUnsentTaps = true;
    keepDraft(form);
  } else {
    hasUnsentTaps = form !== null && restoreDraft(form);
  }
  drawAllSides();
  document.getElementById("held").hidden = !isHeldHere();
}

htmx.onLoad(setUpPage);
addEventListener("load", sendAgain);

// Another tab, or a later page, may have changed or sent this table's scores.
function catchUp() {
  const entry = outbox.get(home);
  // A page that says "Not sent yet" goes on until it has an answer of its own to show.
  const isRetrying = !document.getElementById("unsent").hidden;
  showUnanswered(entry ?? (isRetrying ? unanswered : null));
  if (isSending()) retryTimer = setTimeout(sendAgain, RETRY_AFTER_MS);

  hasUnsentTaps = sheet() !== null && restoreDraft(sheet());
  drawAllSides();
}

addEventListener("storage", ({ key }) => {
  if (key?.includes(home)) catchUp();
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) catchUp();
});

function noteTap({ target }) {
  const form = target.closest("#sheet");
  if (!form) return;

  if (target.id === "by-totals") {
    kept.set(ownWayKey(form), target.checked);
  } else {
    hasUnsentTaps = true;
    // Half-changed scores must not go by themselves.
    if (isThisRound()) setUnanswered({ ...unanswered, state: "held" });
  }
  if (hasUnsentTaps) keepDraft(form);
}

document.addEventListener("input", noteTap);
document.addEventListener("change", noteTap);

document.addEventListener("htmx:beforeRequest", ({ detail: { requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  setUnanswered({
    url: requestConfig.path,
    fields: [...requestConfig.formData],
    reloaded: unanswered?.reloaded,
  });
});

// Only an answer ends a send, so the page can never say "Saved" before the server has.
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  if (xhr.status === 200) kept.set(draftKey(requestConfig.path), null);
  if (xhr.status === 200 || xhr.status === 422) setUnanswered(null);
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post" || !isSending()) return;
  if (xhr.status === 403 && !unanswered.reloaded) {
    // A reload brings a fresh token, and then sends it again.
    setUnanswered({ ...unanswered, reloaded: true });
    location.reload();
    return;
  }
  document.getElementById("unsent").hidden = false;
  retryTimer = setTimeout(sendAgain, RETRY_AFTER_MS);
});

document.addEventListener("storage-fault", ({ detail }) => {
  const advice = `Tell the organiser that their computer says: “${detail.advice}”`;
  document.getElementById("fault").textContent = advice;
});

document.addEventListener("table-changed", () => {
  if (isSending()) return;
  if (hasUnsentTaps) {
    document.getElementById("changed").hidden = false;
    return;
  }
  const isTypingNextTable = document.getElementById("find-table")?.value;
  if (isTypingNextTable) return;

  const byKeyboard = document.querySelector("[action$='?keys']") !== null;
  redraw("GET", byKeyboard ? `${home}?keys` : page().dataset.redraw);
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-discard]")) kept.set(draftKey(sheet().action), null);
});

// By keyboard, Enter goes on to the next empty box, and sends after the last.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".typed input")) return;
  const boxes = [...document.querySelectorAll(".typed input")];
  const later = boxes.slice(boxes.indexOf(event.target) + 1);
  const nextEmpty = later.find((box) => !box.value);
  if (!nextEmpty) return;

  event.preventDefault();
  nextEmpty.focus();
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".typed input")) target.select();
});
