// The main button changes as the night goes on. A tap that was meant for the one before
// must not land on the new one.

const SETTLES_MS = 700;

let mainWords = "";
let settledAt = 0;

htmx.onLoad(() => {
  const main = document.getElementById("main");
  const words = main?.textContent ?? "";
  if (words !== mainWords) settledAt = performance.now() + SETTLES_MS;
  mainWords = words;

  const wait = settledAt - performance.now();
  if (!main || wait <= 0) return;
  main.classList.add("settling");
  setTimeout(() => main.classList.remove("settling"), wait);
});
