// What every page does: runs a block of code, opens search, and folds its lists away where they do not fit.
const searchScript = new URL("search.js", document.currentScript.src);
const dialog = document.querySelector("#search");

/** One game runs at a time, so that two never sound together. */
let running;

function stop() {
  running?.frame.remove();
  running?.button.replaceChildren(running.label);
  running = undefined;
}

function run(button) {
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts allow-downloads allow-forms";
  Object.assign(frame, { src: button.dataset.game, title: button.dataset.title, allow: "fullscreen *; gamepad *" });
  // Focusing the element would blur a game that has the focus already, and so pause it.
  frame.addEventListener("load", () => frame.contentWindow.focus());
  button.parentElement.after(frame);
  frame.scrollIntoView({ block: "nearest" });
  running = { frame, button, label: button.textContent };
  button.textContent = "Stop";
}

for (const button of document.querySelectorAll("[data-game]"))
  button.addEventListener("click", () => {
    const wasRunning = running?.button === button;
    stop();
    if (!wasRunning) run(button);
  });

let script;

function openSearch() {
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("input").select();
  if (script) return;
  const status = dialog.querySelector("[role=status]");
  status.textContent = "Loading…";
  script = document.head.appendChild(Object.assign(document.createElement("script"), { src: searchScript }));
  script.addEventListener("error", () => {
    status.textContent = "Search could not be loaded. Check the network, and open it again.";
    script = undefined;
  });
}

document.querySelector("#open-search").addEventListener("click", openSearch);
dialog.querySelector("form").addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest("a, button")) && dialog.close());
addEventListener("keydown", (event) => {
  const isAsked = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !dialog.open;
  if (isAsked) openSearch();
  // In a search box that has text, Escape would only clear it.
  else if (event.key === "Escape" && dialog.open) dialog.close();
  else return;
  event.preventDefault();
});

// These widths are those at which style.css gives each list a column.
for (const [selector, width] of [
  [".side details", "52rem"],
  [".contents details", "76rem"],
]) {
  const [details, fits] = [document.querySelector(selector), matchMedia(`(min-width: ${width})`)];
  const fold = () => details?.toggleAttribute("open", fits.matches);
  fits.addEventListener("change", fold);
  fold();
}

const here = document.querySelector(".side [aria-current]");
if (here) here.closest(".side").scrollTop = here.offsetTop - innerHeight / 2;

// A game's page takes the keys at once, without a click.
const cabinet = document.querySelector(".cabinet");
if (cabinet) addEventListener("load", () => document.activeElement === document.body && cabinet.contentWindow.focus());
