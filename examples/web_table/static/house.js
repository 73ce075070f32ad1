// The house rules. Changes go to the server one at a time, each on top of those that it has accepted.
import { drawCards } from "./cards.js";
import { $, make, request } from "./common.js";
import { fail, say, words } from "./offer.js";

export let told = {}; // the server's account of the rules that are chosen
let options = {}; // those that differ from the preset
let faults = {}; // by rank, why its row was refused
let queue = Promise.resolve();
let waiting = 0;
let isAnotherTable = false; // than the one whose boxes are drawn

const chosen = (options) => ({ game: $("game").value, preset: $("preset").value, lang: $("lang").value, options });

// For opening a table, once every change is through.
export const settled = () => queue.then(() => chosen(options));

async function adopt(next) {
  told = await request("/rules", { ...chosen(next), players: Number($("count").value) });
  options = next;
}

const fits = (next) =>
  adopt(next).then(
    () => true,
    (error) => (error.status === 400 ? false : Promise.reject(error)),
  );

// The boxes are drawn when no change is left, so that none springs back while its own is on its way.
function change(step) {
  say("");
  faults = {};
  waiting += 1;
  queue = queue.then(step).catch(fail).then(() => --waiting || draw());
}

async function tick(id, on) {
  const box = told.boxes.find((box) => box.id === id);
  if (box?.on === on) return;
  if (!box || !(await fits({ ...options, [box.option]: box.other }))) say(words().clash);
}

async function setRow(rank, row) {
  try {
    await adopt({ ...options, cards: { ...options.cards, [rank]: row } });
  } catch (error) {
    if (error.status !== 400) throw error;
    faults[rank] = error.message.replace(/^cards: /, "");
  }
}

function boxRow(id) {
  const onchange = ({ target: { checked } }) => change(() => tick(id, checked));
  const row = make("label", "", { className: "box" });
  row.append(make("input", "", { type: "checkbox", id, onchange }), make("span", ""));
  return row;
}

// A box that no longer fits stays where it is, greyed, so that the others do not move under a finger.
function drawBoxes(boxes) {
  for (const input of $("boxes").querySelectorAll("input")) {
    if (boxes.some(({ id }) => id === input.id)) continue;
    if (isAnotherTable) input.parentElement.remove();
    else Object.assign(input, { checked: false, disabled: true });
  }
  isAnotherTable = false;
  boxes.forEach(({ id, label, on, fixed }, index) => {
    const next = index ? $(boxes[index - 1].id).parentElement.nextSibling : $("boxes").firstChild;
    if (!$(id)) $("boxes").insertBefore(boxRow(id), next);
    Object.assign($(id), { checked: on, disabled: fixed }).nextSibling.textContent = label;
  });
}

function draw() {
  $("account").replaceChildren(...(told.account ?? []).map((sentence) => make("li", sentence)));
  drawBoxes(told.boxes ?? []);
  drawCards(told.cards, faults, (rank, row) => change(() => setRow(rank, row)));
  dispatchEvent(new Event("rules"));
}

$("usual").onclick = () => change(() => adopt({ ...options, cards: {} }));

export function resetRules() {
  isAnotherTable = true;
  change(() => adopt((options = {})));
}

// With another language or number of seats, the house rules that still fit stay.
export function refitRules() {
  isAnotherTable = true;
  change(async () => {
    const wanted = options;
    if (await fits(wanted)) return;
    await adopt({});
    for (const [option, value] of Object.entries(wanted)) await fits({ ...options, [option]: value });
    say(words().dropped);
  });
}
