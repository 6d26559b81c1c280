// Decks coming in from files, and kits going out to them.

import { ask } from "./api.js";
import { $, element, whileBusy } from "./dom.js";
import { job, replaceDeck, state } from "./store.js";
import { toastFailure } from "./toast.js";

const WATCH_INTERVAL = 400; // ms
const DOWNLOAD_GRACE = 60_000; // ms for the browser to save a file before it is forgotten

/** A built-in deck, for the same table of players. */
export async function startFrom(name) {
  const answer = await ask(`built-in/${name}`);
  if (!answer.ok) return toastFailure(answer);
  const { players } = state.decks[answer.deck.game];
  replaceDeck({ ...answer.deck, players }, `Started again from “${answer.deck.title}”.`);
}

/** One byte over the loader's limit is enough for it to refuse a file in its own words. */
export function acceptFiles(mostBytes) {
  async function open(file) {
    const answer = await ask(
      `open?name=${encodeURIComponent(file.name)}`,
      file.slice(0, mostBytes + 1),
    );
    report(file.name, answer);
    if (answer.ok) replaceDeck(answer.deck, `Opened ${file.name}.`);
  }
  $("#open").onclick = () => $("#upload").click();
  $("#upload").onchange = async ({ target }) => {
    await whileBusy($("#open"), () => open(target.files[0]));
    target.value = ""; // so that the same file can be chosen again once it is mended
  };
}

/** Takes up the file whenever it has been saved since it was last read, even across a reload. */
export async function watch(name, reported) {
  const { ok, stamp } = await ask("watched/stamp");
  if (ok && stamp !== state.stamp && stamp !== reported) {
    const answer = await ask("watched");
    report(name, answer);
    reported = stamp;
    if (answer.ok) {
      state.stamp = stamp;
      replaceDeck(answer.deck, `Read ${name}.`);
    }
  }
  setTimeout(watch, WATCH_INTERVAL, name, reported);
}

/** A file's own problems, as the command line gives them: they are mended in the file. */
function report(name, { ok, problems }) {
  $("#file-report").hidden = !problems.length;
  $("#file-report").className = `report ${ok ? "warning" : "error"}`;
  $("#file-report h2").textContent = ok
    ? `${name} is open, with warnings`
    : `${name} needs mending`;
  $("#file-report pre").textContent = problems.map((problem) => problem.report).join("\n\n");
}

/** The name comes last in the header, percent-encoded if it is not ASCII. */
function nameOf(response) {
  return decodeURIComponent(response.headers.get("Content-Disposition").split(/=|''/).at(-1));
}

async function download(route) {
  const answer = await ask(`download/${route}`, job(), async (response) => ({
    blob: await response.blob(),
    name: nameOf(response),
  }));
  if (!answer.ok) return toastFailure(answer);
  const href = URL.createObjectURL(answer.blob);
  element("a", { href, download: answer.name }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_GRACE, href);
}

$("#file-report button").onclick = () => ($("#file-report").hidden = true);

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-download]");
  if (button) whileBusy(button, () => download(button.dataset.download));
});
