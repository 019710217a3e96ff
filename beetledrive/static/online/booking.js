// Shows a box for the name of each person who is counted.

document.addEventListener("input", ({ target }) => {
  for (const box of document.querySelectorAll("[data-counted-by]")) {
    if (box.dataset.countedBy === target.name) {
      box.hidden = Number(box.dataset.number) > Number(target.value);
    }
  }
});
