// Share, and opening what was shared. A link holds the deck's own file, so it goes through the
// loader, with its limits, as any opened file does.

import { ask } from "../api.js";
import { catalogue } from "../catalogue.js";
import { job, options } from "../decks.js";
import { $, redraw, whileBusy } from "../dom.js";
import { takeIn } from "../files.js";
import { notify, notifyFailure } from "../notice.js";
import { say } from "../words.js";
import { contentOf, fragmentOf, PREFIX } from "./links.js";

const LONG_LINK = 8000; // characters
const LONGEST_LINK = 1_000_000; // Firefox opens none that is much longer
const RETRY_PAUSE = 5000; // ms

async function share() {
  const { deck, attached = {}, ...others } = job();
  const bare = without(Object.keys(attached), deck);
  const answer = await ask("download", { ...others, deck: bare, name: "deck.yaml" });
  if (!answer.ok) return notifyFailure(answer);
  const link = addressAlone() + (await fragmentOf(answer.content));
  if (link.length > LONGEST_LINK) return notify(say("share-too-large"), "error");
  $("#link").value = link;
  $("#share-without-files").hidden = JSON.stringify(bare) === JSON.stringify(deck);
  $("#share-long").hidden = link.length <= LONG_LINK;
  $("#sharing").showModal();
}

/** A draft without the keys that name any of these files. */
function without(files, draft) {
  const namesFile = (value) => files.includes(value?.file ?? value);
  return JSON.parse(JSON.stringify(draft, (_, value) => (namesFile(value) ? undefined : value)));
}

const addressAlone = () => location.origin + location.pathname;

export const isOpeningLink = () => location.hash.startsWith(PREFIX);

/** The link stays in the address bar until it has been read, so that a reload does not lose it. */
export async function openLink() {
  if (!isOpeningLink()) return;
  const fragment = location.hash;
  redraw();
  // One byte over the loader's limit is enough for it to refuse a file in its own words.
  const content = await contentOf(fragment, catalogue.most_bytes.file + 1).catch(() => null);
  const uploads = { "link.yaml": content };
  const answer = content && (await ask("open", { uploads, options: options() }));
  if (location.hash !== fragment) return;
  if (answer?.lost) return setTimeout(openLink, RETRY_PAUSE);
  history.replaceState(null, "", addressAlone());
  redraw();
  const broken = { ok: false, problems: [{ severity: "error", report: say("link-broken") }] };
  await takeIn(answer || broken, answer?.deck?.title || say("link-name"), "link");
}

async function copy() {
  $("#link").select();
  // Over plain HTTP there is only the older way.
  const written = navigator.clipboard?.writeText($("#link").value).then(() => true, () => false);
  if ((await written) || document.execCommand("copy")) notify(say("share-copied"));
}

$("#share").onclick = () => whileBusy($("#share"), share);
$("#link").onfocus = () => $("#link").select();
$("#copy-link").onclick = copy;
$("#send-link").hidden = !navigator.share;
$("#send-link").onclick = () => navigator.share({ url: $("#link").value }).catch(() => {});
