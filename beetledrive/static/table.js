// A table's page: keeps what was tapped, sends it until it lands, and follows the rounds.

const RETRY_AFTER = 3000;
const page = () => document.getElementById("table");
const sheet = () => document.getElementById("sheet");
const outboxKey = `outbox ${page().dataset.home}`;
const draftKey = (form) => `draft ${new URL(form.action).pathname}`;
const isScore = (name) => /^p\d+-/.test(name) || name === "by_totals";

let outbox = kept.get(outboxKey); // a send that the server has not answered
let retryTimer;
let hasUnsentTaps = false;

function setOutbox(value) {
  outbox = value;
  kept.set(outboxKey, value);
  clearTimeout(retryTimer);
  if (!value) document.getElementById("unsent").hidden = true;
}

function sendOutbox() {
  if (!outbox) return;
  const values = {};
  for (const [name, value] of outbox.fields) (values[name] ??= []).push(value);
  values.csrfmiddlewaretoken = page().dataset.token;
  htmx.ajax("POST", outbox.url, { source: page(), target: page(), swap: "outerHTML", values });
}

function keepDraft(form) {
  const fields = [...new FormData(form)].filter(([name]) => isScore(name));
  kept.set(draftKey(form), { base: form.elements.base.value, fields });
}

function restoreDraft(form) {
  const draft = kept.get(draftKey(form));
  const byTotals = document.getElementById("by-totals");
  if (draft?.base !== form.elements.base.value) {
    if (byTotals && "fresh" in form.dataset) byTotals.checked = kept.get("by totals") === true;
    return false;
  }
  if (byTotals) byTotals.checked = draft.fields.some(([name]) => name === "by_totals");
  for (const [name, value] of draft.fields) if (form.elements[name]) form.elements[name].value = value;
  return true;
}

htmx.onLoad(() => {
  const form = sheet();
  hasUnsentTaps = Boolean(form) && ("sent" in form.dataset || restoreDraft(form));
  if (form && "sent" in form.dataset) keepDraft(form);
  drawAllSides();
  // The browser shuts it as it arrives, because the old sheet still has a side open.
  if (form && !form.querySelector("details.side[open]")) {
    (form.querySelector("details.at-fault") ?? form.querySelector("details.side"))?.setAttribute("open", "");
  }
});

for (const type of ["input", "change"]) {
  document.addEventListener(type, ({ target }) => {
    const form = target.closest("#sheet");
    if (!form) return;
    if (target.id === "by-totals") kept.set("by totals", target.checked);
    else hasUnsentTaps = true;
    if (hasUnsentTaps) keepDraft(form);
    if (outbox) setOutbox(null); // they are changing it, and will send it again themselves
  });
}

document.addEventListener("htmx:beforeRequest", ({ detail: { requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  setOutbox({ url: requestConfig.path, fields: [...requestConfig.formData], reloaded: outbox?.reloaded });
});

// Only an answer from the server ends a send, so the page can never say "Saved" before the server has.
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post" || ![200, 422].includes(xhr.status)) return;
  if (xhr.status === 200) kept.set(`draft ${requestConfig.path.split("?")[0]}`, null);
  setOutbox(null);
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post" || !outbox) return;
  if (xhr.status === 403 && !outbox.reloaded) {
    setOutbox({ ...outbox, reloaded: true }); // a reload brings a fresh token, then sends it again
    location.reload();
    return;
  }
  document.getElementById("unsent").hidden = false;
  retryTimer = setTimeout(sendOutbox, RETRY_AFTER);
});

document.addEventListener("storage-fault", ({ detail }) => {
  document.getElementById("fault").textContent = `Tell the organiser that their computer says: “${detail.advice}”`;
});

document.addEventListener("table-changed", () => {
  if (outbox) return;
  if (hasUnsentTaps) document.getElementById("changed").hidden = false;
  else if (!document.getElementById("find-table")?.value) {
    const keys = document.querySelector("[action$='?keys']") ? "?keys" : "";
    htmx.ajax("GET", page().dataset.home + keys, { source: page(), target: page(), swap: "outerHTML" });
  }
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-discard]")) kept.set(draftKey(sheet()), null);
});

// By keyboard, Enter goes on to the next empty box, and sends after the last.
document.addEventListener("keydown", (event) => {
  const totals = [...document.querySelectorAll(".typed input")];
  const next = totals.includes(event.target) && totals.slice(totals.indexOf(event.target) + 1).find((each) => !each.value);
  if (event.key === "Enter" && next) {
    event.preventDefault();
    next.focus();
  }
});
document.addEventListener("focusin", ({ target }) => target.matches(".typed input") && target.select());

addEventListener("load", sendOutbox);
