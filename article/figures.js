// Turns a figure's still into the real program when it is clicked. Only one runs at a time.

/** Puts the still back in place of the figure that is running, if there is one. */
let stopRunning = () => {};

/** Whether the address has one of the demo's flags, and not only what another site has added. */
function linksToDemo() {
  const flags = document
    .querySelector("meta[name=demo-flags]")
    ?.getAttribute("content")
    ?.split(" ");
  const names = [...new URLSearchParams(location.search).keys()];
  return names.some((name) => flags?.includes(name.toLowerCase().replace(/^-+/, "")));
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @param {HTMLAnchorElement} still */
function run(still) {
  stopRunning();
  const frame = Object.assign(document.createElement("iframe"), {
    src: `${still.href}#play`,
    title: still.querySelector("img")?.alt,
    allow: "fullscreen; clipboard-write",
  });
  const stop = Object.assign(document.createElement("button"), { textContent: "Stop" });
  stopRunning = () => {
    frame.remove();
    stop.remove();
    still.hidden = false;
  };
  stop.addEventListener("click", () => {
    stopRunning();
    still.focus();
  });
  still.hidden = true;
  still.after(frame);
  still.closest("figure")?.querySelector("figcaption")?.append(stop);
  frame.scrollIntoView({ block: "nearest" });
  frame.focus({ preventScroll: true });
}

/** @param {HTMLAnchorElement} still */
function sayThatItCannotRun(still) {
  const label = still.querySelector(".run");
  label?.setAttribute("role", "alert");
  label?.replaceChildren("Running it needs WebGL 2, which this browser does not offer");
}

if (linksToDemo()) location.replace(`endless-aisle.html${location.search}`);

for (const still of document.querySelectorAll("a")) {
  if (!still.classList.contains("still")) continue;
  still.addEventListener("click", (event) => {
    // With one of these keys, a click opens the link in a tab or a window of its own.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (hasWebGl2()) run(still);
    else sayThatItCannotRun(still);
  });
}
