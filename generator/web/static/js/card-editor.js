// The dialogue in which one card is written, beside its picture.

import { hold, preparedPhoto } from "./attachments.js";
import { cardJobs, cardsIn, findCard, isLeftOut, replaceCard } from "./cards.js";
import { editDeck, newId, players } from "./decks.js";
import { refreshRewards, refreshTwists } from "./dilemma-fields.js";
import { $, $$, pickFiles, redraw, setPicture, setText, whileBusy } from "./dom.js";
import { goTo, place } from "./history.js";
import { Live } from "./live.js";
import { notify } from "./notice.js";
import { same } from "./patches.js";
import { showBeside } from "./problems.js";
import { say } from "./words.js";

const dialog = $("#card-editor");
const live = new Live({ elements: [$(".card", dialog), $("#family")], show, clear });
let problems = [];

export function openCard(name, original = findCard(name)) {
  if (!findCard(name)) return;
  goTo({ editing: { ...name, original } });
}

export function refreshCardEditor() {
  const card = place.editing && findCard(place.editing);
  if (!card) {
    place.editing = null;
    live.rest();
    return dialog.close();
  }
  const { list, id } = place.editing;
  const cards = cardsIn(list);
  const request = cardJobs(list)(cards.findIndex((other) => other.id === id));
  for (const part of $$("[data-list]", dialog)) part.hidden = part.dataset.list !== list;
  setText($("#card-heading"), say(`heading-${list}`, request));
  setText($("#too-big"), isLeftOut(card) ? say("too-big", { players: players() }) : "");
  $("#remove-card").hidden = list === "dilemmas" && cards.length === 1;
  $("#add-photo").hidden = Boolean(card.image);
  $("#remove-photo").hidden = !card.image;
  $("[name='card/icon']").disabled = Boolean(card.image);
  if (list === "dilemmas") {
    refreshRewards(card);
    refreshTwists(card);
  }
  live.want("card", request, id);
  const pathOf = ({ path }) => (path[0] === list ? ["card", ...path.slice(2)] : []);
  showBeside(dialog, $("#card-problems"), problems, pathOf);
  if (!dialog.open) dialog.showModal();
}

function clear() {
  problems = [];
  setPicture($("img", dialog), null);
  showFamily(null);
}

function show(answer) {
  problems = answer.lost ? [] : answer.problems.map((problem) => ({ ...problem, subject: "" }));
  if (answer.ok) setPicture($("img", dialog), answer.image);
  showFamily(answer.family);
  redraw();
}

function showFamily(family) {
  setText($("#family"), family?.name ?? "");
  dialog.style.setProperty("--family", `var(--${family?.key ?? "no-family"})`);
}

function addCard(label, list, card) {
  const id = newId();
  editDeck(label, (draft) => (draft[list] ??= []).push({ ...structuredClone(card), id }));
  openCard({ list, id }, null);
  $("[name='card/title']").select();
}

async function addPhoto(name, file) {
  const image = `photo-${newId()}.jpg`;
  const key = await preparedPhoto(file).then(hold);
  if (!findCard(name)) return;
  replaceCard(say("add-photo"), name, { ...findCard(name), image }, (_, own) => {
    own.attached = { ...own.attached, [image]: key };
  });
  $("#remove-photo").focus();
}

const close = () => goTo({ editing: null });

$("#add-card").onclick = () =>
  addCard(say("add-card"), "dilemmas", {
    title: say("new-card-title"),
    story: say("new-card-story"),
    icon: "pizza-slice",
    rewards: { cooperate: [3, 0], defect: [5, 1] },
  });

$("#add-photo").onclick = async () => {
  const name = place.editing;
  const [file] = await pickFiles($("#photo"));
  const refuse = () => notify(say("not-a-photo", file), "error");
  whileBusy($("#add-photo"), () => addPhoto(name, file).catch(refuse));
};

$("#remove-photo").onclick = () => {
  const { image, ...card } = findCard(place.editing);
  replaceCard(say("remove-photo"), place.editing, card);
  $("#add-photo").focus();
};

$("#remove-card").onclick = () => {
  const card = findCard(place.editing);
  replaceCard(say("step-remove-card", card), place.editing, null);
  notify(say("removed", card));
};

$("#cancel").onclick = () => {
  const { original } = place.editing;
  if (!same(findCard(place.editing), original)) replaceCard(say("cancel"), place.editing, original);
  close();
};

$("#done").onclick = close;
dialog.onclose = () => dialog.open || close();
