// Decks coming in from files, and kits going out to them.

import { ask } from "./api.js";
import { attachmentsFor, hold } from "./attachments.js";
import { base64, bytesOf } from "./base64.js";
import { catalogue } from "./catalogue.js";
import { addDeck, deck, job, newDeck, options } from "./decks.js";
import { $, element, pickFiles, whileBusy } from "./dom.js";
import { notify, notifyFailure } from "./notice.js";
import { same } from "./patches.js";
import { preparedPhoto } from "./photos.js";
import { saved } from "./storage.js";
import { say } from "./words.js";

const LARGE_PICTURE = 1_000_000; // bytes, above which it is scaled down
const DOWNLOAD_GRACE = 60_000; // ms for the browser to save a file before it is forgotten

let reported = null;

/** The deck may come with its pictures and fonts, beside it or in a zip. */
async function open(files) {
  const uploads = await heldPhotosFor(files[0]);
  for (const file of files) uploads[file.name] = await contentOf(file);
  const answer = await ask("open", { uploads, options: options() });
  if (answer.lost) return notifyFailure(answer);
  await takeIn(answer, answer.name ?? files[0].name, "file");
}

/** Adds the deck that the loader has read, if it could, and reports on its file. */
export async function takeIn(answer, name, origin) {
  if (answer.ok) {
    const attached = {};
    for (const [own, content] of Object.entries(answer.files)) attached[own] = await hold(content);
    addDeck(say("step-open", { name }), { ...newDeck(answer.deck, origin, name), attached });
    notify(say("opened", { name }));
  }
  report(name, answer);
}

/** A deck downloaded without its zip still finds the photos that were added in this browser. */
async function heldPhotosFor(file) {
  const text = await file.slice(0, catalogue.most_bytes.file).text();
  const attached = Object.assign({}, ...Object.values(saved.work.decks).map((own) => own.attached));
  return attachmentsFor({ deck: text.match(/photo-\w{10}\.jpg/g) ?? [], attached });
}

function contentOf(file) {
  if (/^image\/(jpeg|png|webp)/.test(file.type) && file.size > LARGE_PICTURE)
    return preparedPhoto(file);
  // One byte over the loader's limit is enough for it to refuse a file in its own words.
  const most = catalogue.most_bytes[file.name.endsWith(".zip") ? "zip" : "file"];
  return base64(file.slice(0, most + 1));
}

/** A file's own problems, each with its line or row, so that it can be mended in the file. */
export function report(name, { deck: isOpen, problems }) {
  const hasErrors = problems.some(({ severity }) => severity === "error");
  const heading = isOpen ? (hasErrors ? "file-has-errors" : "file-has-warnings") : "file-refused";
  reported = problems.length ? { draft: isOpen && deck().draft } : null;
  $("#file-report").className = `report ${hasErrors ? "error" : "warning"}`;
  $("#file-report h2").textContent = say(heading, { name });
  $("#file-report pre").textContent = problems.map((problem) => problem.report).join("\n\n");
  refreshReport();
}

/** The report on a file that was opened holds only while that very deck is on show. */
export function refreshReport() {
  const isOutdated = reported?.draft && !same(reported.draft, deck().draft);
  $("#file-report").hidden = !reported || Boolean(isOutdated);
}

async function download(name) {
  const answer = await ask("download", { ...job(), name });
  if (!answer.ok) return notifyFailure(answer);
  const href = URL.createObjectURL(new Blob([bytesOf(answer.content)], { type: answer.type }));
  element("a", { href, download: answer.name }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_GRACE, href);
}

$("#open").onclick = async () => {
  const files = await pickFiles($("#upload"));
  whileBusy($("#open"), () => open(files).catch(() => notify(say("file-unreadable"), "error")));
};

$("#file-report button").onclick = () => {
  reported = null;
  refreshReport();
};

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("[data-download]");
  if (button && detail < 2) whileBusy(button, () => download(button.dataset.download));
});
