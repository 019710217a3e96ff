// The big screen turns its own pages and runs the countdown. Both carry on across a redraw.

const SECONDS_A_PAGE = 8;
let showing = "";
let shownSince = 0;
let countdownEnds = 0;

function shrinkToFit(area) {
  for (const text of area.querySelectorAll("h1, header p, bdi, .winner, .winners li > *")) {
    const unit = parseFloat(getComputedStyle(document.documentElement).fontSize);
    let size = parseFloat(getComputedStyle(text).fontSize) / unit;
    while (text.scrollHeight > text.clientHeight + 0.2 * size * unit && size > 0.8) {
      text.style.fontSize = `${(size *= 0.93)}rem`;
    }
  }
}

function tick() {
  const slides = [...document.querySelectorAll(".slide")];
  // The top of a long leaderboard comes round again after every three pages.
  const order = slides.flatMap((slide, index) =>
    index > 3 && index % 3 === 1 && slides[0].matches(".leaders") ? [slides[0], slide] : [slide],
  );
  const current = order[Math.floor((performance.now() - shownSince) / 1000 / SECONDS_A_PAGE) % order.length];
  for (const slide of slides) slide.hidden = slide !== current;
  shrinkToFit(current);

  const countdown = document.querySelector(".countdown");
  if (countdown) {
    const left = Math.max(0, Math.ceil((countdownEnds - performance.now()) / 1000));
    countdown.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }
}

htmx.onLoad(() => {
  const now = document.querySelector("h1").textContent + document.querySelector(".slide").className;
  if (now !== showing) [showing, shownSince] = [now, performance.now()];
  // The server says how long is left, so this computer's clock can be wrong.
  countdownEnds = performance.now() + 1000 * (document.querySelector(".countdown")?.dataset.seconds ?? 0);
  shrinkToFit(document.querySelector("header"));
  tick();
});
setInterval(tick, 250);
document.addEventListener("click", () => document.documentElement.requestFullscreen?.().catch(() => {}));
