// Small conveniences for every page. Nothing here is needed for a form to work.

htmx.onLoad((content) => {
  for (const time of content.querySelectorAll("time[datetime]")) {
    const moment = new Date(time.dateTime);
    const day = moment.toDateString() === new Date().toDateString() ? {} : { day: "numeric", month: "short" };
    time.textContent = moment.toLocaleString("en-GB", { ...day, hour: "2-digit", minute: "2-digit" });
  }
  content.querySelector("[data-focus]")?.focus();
});

document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, () => (document.getElementById("offline").hidden = false));
}
document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  // 502 and 504 are a proxy's way of saying that it cannot reach the app.
  if (xhr.status) document.getElementById("offline").hidden = ![502, 504].includes(xhr.status);
  // The link was replaced, or the sign-in ran out: a reload shows the page that says so.
  if ([403, 404].includes(xhr.status) && requestConfig.verb === "get") location.reload();
});

// A fold that the organiser has opened stays open when the desk redraws.
let openFolds = [];
document.addEventListener("htmx:beforeSwap", () => {
  openFolds = [...document.querySelectorAll("[data-keep-open][open]")].map((fold) => fold.id);
});
document.addEventListener("htmx:afterSwap", () => {
  for (const id of openFolds) document.getElementById(id)?.setAttribute("open", "");
});

document.addEventListener("click", (event) => {
  const risky = event.target.closest("[data-confirm]");
  if (risky && !confirm(risky.dataset.confirm)) event.preventDefault();
  const slow = event.target.closest("[data-slow]");
  slow?.classList.add("working");
  if (slow) setTimeout(() => slow.classList.remove("working"), 4000);
  if (event.target.closest("[data-print]")) print();
});

// A double click sends a form once.
let lastSent = { form: null, at: 0 };
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (lastSent.form === event.target && event.timeStamp - lastSent.at < 1000) event.preventDefault();
  else lastSent = { form: event.target, at: event.timeStamp };
});

// Storage can be full or forbidden, and a page must still work then.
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
};
