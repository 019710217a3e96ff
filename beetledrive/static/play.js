// Keeps the game in this browser, so that a reload loses nothing, and says what the ticked dice are worth.

const gameKey = `game ${location.search}`;

function showKeep() {
  const keeps = document.getElementById("keeps");
  if (!keeps) return;
  const ticked = [...document.querySelectorAll("[name=kept]:checked")].map((die) => die.value).join(" ");
  const label = JSON.parse(keeps.textContent)[ticked];
  const button = document.getElementById("keep");
  button.disabled = !label;
  button.textContent = label ?? (ticked ? "Those cannot be kept" : "Tap the dice to keep");
}

htmx.onLoad(() => {
  const form = document.getElementById("match");
  if (form || document.querySelector("[data-lost]")) kept.set(gameKey, form?.elements.match.value ?? null);
  showKeep();
});
document.addEventListener("change", showKeep);
document.addEventListener("click", (event) => {
  if (event.target.closest("[data-new-game]") && !event.defaultPrevented) kept.set(gameKey, null);
});

addEventListener("load", () => {
  const match = kept.get(gameKey);
  if (document.getElementById("match")) history.replaceState(null, "", location.href); // a reload must not start again
  else if (match) {
    const values = { match, csrfmiddlewaretoken: document.querySelector("[name=csrfmiddlewaretoken]").value };
    const swap = { target: "#play", select: "#play", selectOOB: "#news:innerHTML", swap: "outerHTML" };
    htmx.ajax("POST", location.href, { ...swap, values });
  }
});
