// The parts of the card editor that only a dilemma has: its rewards, its twists and its pick.

import { editCard } from "./cards.js";
import { catalogue } from "./catalogue.js";
import { deck } from "./decks.js";
import { $, $$, element, offer, rebuild, removeButton } from "./dom.js";
import { place } from "./history.js";
import { icon } from "./icons.js";
import { choices, named, say } from "./words.js";

const { participants, roles, jobs, effects, picks, most_twists } = catalogue.jailbreak;

export function refreshRewards({ rewards }) {
  const size = rewards.cooperate.length;
  const others = Array.from({ length: size }, (_, column) => size - 1 - column);
  const sizes = participants.map((count) => [count, say("player-count", { count })]);
  offer($("#participants"), sizes);
  $("#participants").value = size;
  rebuild($("#columns"), size, () => others.map((count) => element("b", {}, count)));
  for (const row of $$("[data-vote]")) {
    const { vote } = row.dataset;
    rebuild(row, size, () =>
      others.map((count, column) =>
        element("input", {
          name: `card/rewards/${vote}/${column}`,
          ariaLabel: say(`points-if-${vote}`, { count }),
          autocomplete: "off",
        }),
      ),
    );
  }
}

export function refreshTwists({ twists = [] }) {
  offer($("[name='card/pick']"), [["", say("any-pick")], ...choices("pick", picks)]);
  const ownJobs = Object.keys(deck().draft.jobs ?? {});
  const people = [...new Set([...roles, ...jobs, ...ownJobs, ...twists.map(({ who }) => who)])];
  rebuild($("#twists"), [twists.length, people], () =>
    twists.map((_, index) => twistRow(index, people)),
  );
  $$("#twists .effect").forEach((select, index) => (select.value = effectName(twists[index])));
  $("#add-twist").hidden = twists.length >= most_twists;
}

/** Such as "half-defect" or "must-cooperate". */
function effectName({ reward, when, must }) {
  return must ? `must-${must}` : [reward, when].filter(Boolean).join("-");
}

function twistRow(index, people) {
  const slots = { number: index + 1 };
  const name = `card/twists/${index}`;
  const who = element("select", { name: `${name}/who`, ariaLabel: say("twist-who", slots) });
  const effect = element("select", { className: "effect", ariaLabel: say("twist-effect", slots) });
  const remove = removeButton(say("remove-twist", slots), icon("xmark"), (label) => {
    editTwists(label, (all) => all.toSpliced(index, 1));
    $("#add-twist").focus();
  });
  const nameOf = (one) => named("who", one, named("job", one.toLowerCase(), one));
  offer(
    who,
    people.map((one) => [one, nameOf(one)]),
  );
  offer(effect, choices("effect", effects.map(effectName)));
  effect.onchange = () => {
    const chosen = effects[effect.selectedIndex];
    editTwists(effect.ariaLabel, (all) => all.with(index, { who: all[index].who, ...chosen }));
  };
  return element("fieldset", { name, className: "twist field" }, who, effect, remove);
}

function editTwists(label, edit) {
  editCard(label, place.editing, (card) => (card.twists = edit(card.twists ?? [])));
}

/** Keeps what is paid when all of the others cooperate, and when none does. */
function resized(row, length) {
  const most = Array.from({ length: length - 1 }, (_, column) => row[column] ?? row.at(-1));
  return [...most, row.at(-1)];
}

// The rewards for each size stay on the shelf, to come back if that size does.
$("#participants").onchange = ({ target }) => {
  const size = Number(target.value);
  editCard(say("participants"), place.editing, (card) => {
    const { cooperate, defect } = card.rewards;
    const { [size]: earlier, ...shelved } = { ...card.shelved, [cooperate.length]: card.rewards };
    card.rewards = earlier ?? {
      cooperate: resized(cooperate, size),
      defect: resized(defect, size),
    };
    card.shelved = shelved;
    delete card.family;
  });
};

$("#add-twist").onclick = () => {
  editTwists(say("add-twist"), (all) => [...all, { who: roles[0], ...effects[0] }]);
  $("#twists > :last-child select").focus();
};
