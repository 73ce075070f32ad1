// The editor for Tock's cards. It only reads and writes rows such as "out 1 11": the server judges them.
import { $, copyOf, make, signed, translate } from "./common.js";
import { words } from "./offer.js";

const [BACKWARDS, FORWARDS] = [13, 18];
const DISTANCES = Array.from({ length: BACKWARDS + FORWARDS + 1 }, (_, index) => FORWARDS - index);

const controls = (block, selector) => [...block.querySelectorAll(selector)];

function rowIn(block) {
  const chosen = controls(block, "select, input:checked").map(({ value }) => value);
  return chosen.filter(Boolean).join(" ");
}

function cardBlock(rank, onRow) {
  const block = Object.assign(copyOf("card"), { id: `card-${rank}`, onchange: () => onRow(rank, rowIn(block)) });
  for (const select of controls(block, "select")) {
    select.append(...DISTANCES.map((steps) => make("option", steps ? signed(steps) : "–", { value: steps || "" })));
  }
  $("cards").append(block);
  return block;
}

// `faults` has the reason why a rank's last row was refused.
export function drawCards(cards, faults, onRow) {
  $("editor").hidden = !cards;
  for (const { rank, label, row, is_own } of cards ?? []) {
    const block = $(`card-${rank}`) ?? cardBlock(rank, onRow);
    const parts = row.split(" ").filter(Boolean);
    const distances = parts.filter(Number);
    const said = parts.map((part) => (Number(part) ? signed(part) : words()[`power.${part}`]));
    block.querySelector("b").textContent = label;
    block.querySelector("summary span").textContent = said.join(", ") || words()["no power"];
    block.querySelector(".fault").textContent = faults[rank] ? `${words().refused} ${faults[rank]}` : "";
    block.classList.toggle("own", is_own);
    controls(block, "select").forEach((select, index) => (select.value = distances[index] ?? ""));
    for (const box of controls(block, "input")) box.checked = parts.includes(box.value);
  }
  translate($("lang").value, words());
}
