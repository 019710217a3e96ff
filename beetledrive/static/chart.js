// Each "comes after" box carries the name of its part, as it is typed.

function nameTheBoxes() {
  const form = document.getElementById("chart");
  for (const label of form.querySelectorAll("[data-row]")) {
    const name = form.elements[`name${label.dataset.row}`].value.trim();
    label.hidden = !name;
    label.querySelector("span").textContent = name;
  }
}

document.addEventListener("input", nameTheBoxes);
nameTheBoxes();
