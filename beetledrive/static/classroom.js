// Keeps the tables in this browser until they are dealt again, or forgotten.

const CLASS_KEY = "classroom";

htmx.onLoad(() => {
  const dealt = document.getElementById("dealt");
  if (dealt) kept.set(CLASS_KEY, JSON.parse(dealt.textContent));
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-forget]")) kept.set(CLASS_KEY, null);
});

addEventListener("load", () => {
  // So that a reload, or Back, asks for the page and does not send the form again.
  history.replaceState(null, "", location.href);
  const dealt = kept.get(CLASS_KEY);
  if (!dealt || document.querySelector("#dealt, .fault")) return;

  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const values = { ...dealt, csrfmiddlewaretoken: token };
  // If it fails, connection.js tries again.
  htmx.ajax("POST", location.href, { source: "#resume", values }).catch(() => {});
});
