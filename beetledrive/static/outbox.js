// Sheets that were sent but never answered. They are kept in this browser, one for each
// table, and any page goes on sending them, or says what they are waiting for.
//
// An entry has the sheet's url and fields, and may have a state:
//   held       its scores were changed afterwards, so it waits to be sent by hand
//   asking     the server wants an answer that only the table's own page can ask for
//   cut-off    the table's link no longer works

const OUTBOX = "outbox ";

const outbox = {
  get: (home) => kept.get(OUTBOX + home),
  set: (home, entry) => kept.set(OUTBOX + home, entry),
  homes() {
    const keys = kept.keys().filter((key) => key.startsWith(OUTBOX));
    return keys.map((key) => key.slice(OUTBOX.length));
  },
};

function sheetPath(url) {
  return new URL(url, location.href).pathname;
}

function draftKey(url) {
  return `draft ${sheetPath(url)}`;
}

// If so, table.js is sending it, or showing it.
function isOnThisPage(home, entry) {
  const table = document.getElementById("table")?.dataset;
  if (table?.home !== home) return false;
  if (entry.state !== "held") return true;
  const hasForm = document.getElementById("sheet") !== null;
  return hasForm && table.sheet === sheetPath(entry.url);
}

// Held scores need their form, even if the round has been saved.
function addressToOpen(url, state) {
  const address = new URL(url, location.href);
  if (state === "held") address.searchParams.set("correct", "");
  return address.href;
}

function forgetSheet(home, url) {
  outbox.set(home, null);
  kept.set(draftKey(url), null);
}

const outboxNotices = new Map();

function showOutboxNotice(home, url, state) {
  const old = outboxNotices.get(home);
  if (old?.dataset.state === state) return;

  const template = document.getElementById(`outbox-${state}`);
  const notice = template.content.firstElementChild.cloneNode(true);
  const [, table, round] = url.match(/table\/(\d+)\/round\/(\d+)/);
  notice.dataset.state = state;
  notice.querySelector("[data-table]").textContent = table;
  notice.querySelector("[data-round]").textContent = round;
  notice.querySelector("a")?.setAttribute("href", addressToOpen(url, state));
  notice.querySelector("button")?.addEventListener("click", () => {
    forgetSheet(home, url);
    notice.remove();
  });
  old?.remove();
  document.getElementById("outbox").append(notice);
  outboxNotices.set(home, notice);
}

// Returns the answer's status, or 0 if there was none.
async function postInBackground(entry) {
  const body = new URLSearchParams(entry.fields);
  const token = document.cookie.match(/\bcsrftoken=(\w+)/)?.[1];
  if (token) body.set("csrfmiddlewaretoken", token);
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), htmx.config.timeout);
  try {
    const headers = { "HX-Request": "true" };
    const request = { method: "POST", headers, body, signal: giveUp.signal };
    return (await fetch(entry.url, request)).status;
  } catch {
    return 0;
  }
}

async function sendInBackground(home, entry) {
  showOutboxNotice(home, entry.url, "trying");
  const status = await postInBackground(entry);
  // Another tab may have sent newer scores meanwhile.
  const isUnchanged = JSON.stringify(outbox.get(home)) === JSON.stringify(entry);
  const state = { 200: "saved", 403: "asking", 404: "cut-off", 422: "asking" }[status];
  if (!state || !isUnchanged) return;

  if (state === "saved") forgetSheet(home, entry.url);
  else outbox.set(home, { ...entry, state });
  showOutboxNotice(home, entry.url, state);
}

function clearSettledNotices() {
  for (const [home, notice] of outboxNotices) {
    const entry = outbox.get(home);
    const isSettled = !entry || isOnThisPage(home, entry);
    if (isSettled && notice.dataset.state !== "saved") {
      notice.remove();
      outboxNotices.delete(home);
    }
  }
}

async function tendOutbox() {
  clearSettledNotices();
  for (const home of outbox.homes()) {
    const entry = outbox.get(home);
    if (!entry || isOnThisPage(home, entry)) continue;
    if (entry.state) showOutboxNotice(home, entry.url, entry.state);
    else await sendInBackground(home, entry);
  }
  setTimeout(tendOutbox, RETRY_AFTER_MS);
}

if (document.getElementById("outbox")) tendOutbox();
