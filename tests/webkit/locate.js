// Follows a locator's steps, as Playwright would, to a list of elements.
// biome-ignore lint/correctness/noUnusedVariables: locator.py calls it
function locate(steps) {
  const ROLES = {
    button: "button",
    link: "a[href]",
    radio: "[type=radio]",
    listitem: "li",
  };
  const tidy = (text) => text.replace(/\s+/g, " ").trim();
  const has = (text, wanted, exact) =>
    exact
      ? tidy(text) === wanted
      : tidy(text).toLowerCase().includes(wanted.toLowerCase());
  const isShown = (element) => element.getClientRects().length > 0 && !isFolded(element);
  const isFolded = (element) => element.closest("details:not([open]) > :not(summary)");
  const labels = (element) => [
    element.getAttribute("aria-label") ?? "",
    ...[...(element.labels ?? [])].map((label) => label.textContent),
  ];
  const within = (found, css) => found.flatMap((each) => [...each.querySelectorAll(css)]);

  const STEPS = {
    css: within,
    shown: (found) => found.filter(isShown),
    nth: (found, index) => found.slice(index, index + 1),
    hasText: (found, text) => found.filter((each) => has(each.textContent, text)),
    or(found, others) {
      const either = new Set([...found, ...locate(others)]);
      return within([document], "*").filter((each) => either.has(each));
    },
    label: (found, text, exact) =>
      within(found, "*").filter((each) =>
        labels(each).some((label) => has(label, text, exact)),
      ),
    role: (found, role, name, exact) =>
      within(found, ROLES[role])
        .filter(isShown)
        .filter((each) =>
          [each.textContent, ...labels(each)].some((text) => has(text, name, exact)),
        ),
    text(found, text, exact) {
      const says = (each) => has(each.textContent, text, exact);
      const isSmallest = (each) => !within([each], ":scope > *").some(says);
      return within(found, "body *").filter((each) => says(each) && isSmallest(each));
    },
  };

  let found = [document];
  for (const [step, ...details] of steps) found = STEPS[step](found, ...details);
  return [...new Set(found)];
}
