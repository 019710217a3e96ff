// Small conveniences for every page. Nothing here is needed for a form to work.

// Storage can be full or forbidden, and a page must still work then.
// biome-ignore lint/correctness/noUnusedVariables: the other scripts use it
const kept = {
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {}
  },
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
};

function showInLocalTime(time) {
  const moment = new Date(time.dateTime);
  const isToday = moment.toDateString() === new Date().toDateString();
  const day = isToday ? {} : { day: "numeric", month: "short" };
  const clock = { hour: "numeric", minute: "2-digit" };
  const languages = [time.closest("[lang]").lang, "en-GB"];
  time.textContent = moment.toLocaleString(languages, { ...day, ...clock });
}

htmx.onLoad((content) => {
  for (const time of content.querySelectorAll("time[datetime]")) {
    showInLocalTime(time);
  }
  for (const field of content.querySelectorAll("[data-time-zone]")) {
    field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
  content.querySelector("[data-focus]")?.focus();
});

function unfold(control) {
  const fold = control.closest("details.fold");
  if (!fold) return;
  fold.open = true;
  unfold(fold.parentElement);
}

// A browser will not send a form with a bad field, nor say why if that is folded away.
document.addEventListener("invalid", ({ target }) => unfold(target), true);

document.addEventListener("click", (event) => {
  const risky = event.target.closest("[data-confirm]");
  if (risky && !confirm(risky.dataset.confirm)) event.preventDefault();

  if (event.target.closest("[data-print]")) print();
});
