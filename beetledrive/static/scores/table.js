// A table's page: keeps what was tapped, sends it until it lands, and follows the rounds.

const page = () => document.getElementById("table");
const sheet = () => document.getElementById("sheet");
const home = page().dataset.home;

const tableId = page().dataset.id;

outbox.adopt(home, tableId);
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

let shownSheet = page().dataset.sheet;

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  const isAnswer = detail.requestConfig.verb === "post";

  // Each is read from its top, however far the last sheet was scrolled.
  const isSaved = isAnswer && sheet() === null;
  const isNewRound = page().dataset.sheet !== shownSheet;
  if (isSaved || isNewRound) scrollTo(0, 0);
  shownSheet = page().dataset.sheet;
});

// For the outbox to show, should the scores have to be carried to the desk.
function scoresInWords(form) {
  const words = [];
  for (const { dataset } of form.querySelectorAll("[name=side]")) {
    words.push(`${dataset.names} ${form.elements[dataset.total].value || "–"}`);
  }
  const winner = form.querySelector("[data-won]:checked");
  if (winner?.offsetParent) words.splice(0, Infinity, winner.dataset.won);
  for (const { value, dataset } of form.querySelectorAll("[data-tally]")) {
    if (value) words.push(`${dataset.tally} ${value}`);
  }
  return words.join(", ");
}

function setUpPage() {
  const form = sheet();
  if (form && "sent" in form.dataset) {
    hasUnsentTaps = true;
    keepDraft(form);
  } else {
    hasUnsentTaps = form !== null && resumeDraft(form, isHeldHere());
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

  hasUnsentTaps =
    sheet() !== null && resumeDraft(sheet(), hasUnsentTaps || isHeldHere());
  drawAllSides();
}

addEventListener("storage", ({ key }) => {
  if (key?.includes(home) || key?.startsWith(draftsOf(tableId))) catchUp();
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
    if (isThisRound()) {
      setUnanswered({ ...unanswered, state: "held", scores: scoresInWords(form) });
    }
  }
  if (hasUnsentTaps) keepDraft(form);
  document.getElementById("draft-offer").hidden ||= hasUnsentTaps;
}

document.addEventListener("input", noteTap);
document.addEventListener("change", noteTap);

document.addEventListener("htmx:beforeRequest", ({ detail: { requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  const isRetry = requestConfig.elt === page();
  setUnanswered({
    tableId,
    scores: isRetry ? unanswered?.scores : scoresInWords(sheet()),
    url: requestConfig.path,
    fields: [...requestConfig.formData],
    reloaded: unanswered?.reloaded,
  });
});

// Only an answer ends a send, so the page can never say "Saved" before the server has.
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  if (xhr.status === 200) kept.set(draftKey(tableId, requestConfig.path), null);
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
  const fault = document.getElementById("fault");
  fault.querySelector("q").textContent = detail.advice;
  fault.hidden = false;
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
  if (target.closest("[data-discard]")) {
    kept.set(draftKey(tableId, sheet().action), null);
    if (isThisRound()) setUnanswered(null);
  } else if (target.closest("#resume-draft")) {
    hasUnsentTaps = resumeDraft(sheet(), true);
    drawAllSides();
  }
});
