// The dialogue in which one card is written, beside its picture.

import { countOfErrors } from "./api.js";
import { hold } from "./attachments.js";
import { cardJobs, cardsIn, editCard, findCard, isLeftOut, replaceCard } from "./cards.js";
import { editDeck, newId, players } from "./decks.js";
import { refreshRewards, refreshTwists } from "./dilemma-fields.js";
import { $, $$, pickFiles, redraw, setPicture, setText, whileBusy } from "./dom.js";
import { goTo, place } from "./history.js";
import { Live } from "./live.js";
import { notify } from "./notice.js";
import { same } from "./patches.js";
import { preparedPhoto } from "./photos.js";
import { showBeside } from "./problems.js";
import { say } from "./words.js";

const dialog = $("#card-editor");
const elements = [$(".card", dialog), $("#family")];
const live = new Live({ elements, show, clear, reason: countOfErrors });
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
  $("#photo-choices").hidden = !card.image;
  $("#whole-photo").checked = card.image?.fit === "whole";
  $("[name='card/icon']").disabled = Boolean(card.image);
  if (list === "dilemmas") {
    refreshRewards(card);
    refreshTwists(card);
  }
  live.want("card", request, id);
  showProblems(list, request.extra ?? 0);
  if (!dialog.open) dialog.showModal();
}

/** Of the problems elsewhere in the deck, only errors matter here: they stop the picture. */
function showProblems(list, index) {
  const isOwn = ({ path }) => path[0] === list && path[1] === index;
  const own = problems.filter(isOwn).map((problem) => ({ ...problem, subject: "" }));
  const others = problems.filter((problem) => !isOwn(problem) && problem.severity === "error");
  const pathOf = (problem) => (isOwn(problem) ? ["card", ...problem.path.slice(2)] : []);
  showBeside(dialog, $("#card-problems"), [...own, ...others], pathOf);
}

function clear() {
  problems = [];
  setPicture($("img", dialog), null);
  showFamily(null);
}

function show(answer) {
  problems = answer.lost ? [] : answer.problems;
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
  const image = { file: `photo-${newId()}.jpg`, fit: "fill" };
  const key = await preparedPhoto(file).then(hold);
  if (!findCard(name)) return;
  replaceCard(say("add-photo"), name, { ...findCard(name), image }, (_, own) => {
    own.attached = { ...own.attached, [image.file]: key };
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

$("#add-extra").onclick = () =>
  addCard(say("add-extra"), "extras", {
    kind: cardsIn("extras").at(-1)?.kind ?? say("new-extra-kind"),
    title: say("new-extra-title"),
    text: say("new-extra-text"),
    icon: "shuffle",
  });

$("#whole-photo").onchange = ({ target: { checked } }) =>
  editCard(say("whole-photo"), place.editing, (card) => {
    const image = typeof card.image === "string" ? { file: card.image } : card.image;
    card.image = { ...image, fit: checked ? "whole" : "fill" };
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
