const roll = () => htmx.trigger("#roller", "submit");

document.getElementById("roll").addEventListener("click", roll);
document.addEventListener("keydown", (event) => {
  if (event.key !== " " || event.target.matches("button")) return;
  event.preventDefault();
  if (!event.repeat) roll();
});
