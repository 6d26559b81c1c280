// The dialogue in which one dilemma is written, beside its picture.

import { follower } from "./api.js";
import { $, $$, element, rebuild, setText } from "./dom.js";
import { onEdit } from "./fields.js";
import { showBeside } from "./problems.js";
import { cardJob, change, replaceDeck, state } from "./store.js";
import { hideToast } from "./toast.js";

const NEW_CARD = {
  title: "The Last Slice",
  story: "One slice is left. Halve it like adults, or grab it while they look for a knife.",
  icon: "pizza-slice",
  rewards: { cooperate: [3, 0], defect: [5, 1] },
};

const dialog = $("#card-editor");
let follow;

export function editCard(index) {
  hideToast();
  change(() => (state.editing = index));
}

export function refreshCardEditor() {
  if (!state.card) return dialog.close();
  const request = cardJob(state.editing);
  const participants = state.card.rewards.cooperate.length;
  setText($("#card-heading"), `Card ${request.number}`);
  $("#participants").value = participants;
  $("#remove-rules").hidden = !state.card.twists && !state.card.pick;
  $("#remove-card").hidden = state.decks.jailbreak.dilemmas.length === 1;
  drawRewards(participants);
  if (!dialog.open) open();
  follow("card", request);
}

function open() {
  // An answer may still be on its way about the card that was open before.
  const own = follower($(".card", dialog), (answer) => own === follow && show(answer));
  follow = own;
  $("img", dialog).removeAttribute("src");
  $("#family").textContent = "";
  showProblems([]);
  dialog.showModal();
}

function show({ ok, problems, image, family }) {
  showProblems(problems);
  if (!ok) return;
  $("img", dialog).src = image;
  setText($("#family"), family.name);
  dialog.style.setProperty("--family", `var(--${family.key})`);
}

function showProblems(problems) {
  const pathOf = ({ path }) => (path[0] === "dilemmas" ? ["card", ...path.slice(2)] : []);
  showBeside(dialog, $("#card-problems"), problems, pathOf);
}

function drawRewards(participants) {
  const others = Array.from({ length: participants }, (_, column) => participants - 1 - column);
  rebuild($("#columns"), participants, () => others.map((count) => element("b", {}, count)));
  for (const row of $$("[data-vote]", dialog)) {
    const { vote } = row.dataset;
    rebuild(row, participants, () =>
      others.map((count, column) =>
        element("input", {
          name: `card.rewards.${vote}.${column}`,
          ariaLabel: `Points if you ${vote} and ${count} ${count === 1 ? "other cooperates" : "others cooperate"}`,
          autocomplete: "off",
        }),
      ),
    );
  }
}

/** Keeps what is paid when all of the others cooperate, and when none does. */
function resized(row, length) {
  return [
    ...Array.from({ length: length - 1 }, (_, column) => row[column] ?? row.at(-1)),
    row.at(-1),
  ];
}

// A stated family would be checked against the rewards; here it follows them.
onEdit(/^card\.rewards/, () => delete state.card.family);

$("#participants").onchange = ({ target }) =>
  change(() => {
    const { rewards } = state.card;
    for (const vote in rewards) rewards[vote] = resized(rewards[vote], Number(target.value));
    delete state.card.family;
  });

$("#add-card").onclick = () => {
  editCard(state.deck.dilemmas.push(structuredClone(NEW_CARD)) - 1);
  $("[name='card.title']").select();
};

$("#remove-rules").onclick = () => {
  change(() => {
    delete state.card.twists;
    delete state.card.pick;
  });
  $("#done").focus();
};

$("#remove-card").onclick = () => {
  const deck = state.decks.jailbreak;
  replaceDeck(
    { ...deck, dilemmas: deck.dilemmas.toSpliced(state.editing, 1) },
    `Removed “${state.card.title}”.`,
  );
};

$("#done").onclick = () => change(() => (state.editing = null));
dialog.onclose = () => dialog.open || change(() => (state.editing = null));
