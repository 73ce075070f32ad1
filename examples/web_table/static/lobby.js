// The lobby's form: a game, its seats, and opening the table.
import { $, copyOf, fillIn, make, recall, remember, request, translate } from "./common.js";
import { refitRules, resetRules, settled, told } from "./house.js";
import { addTable, showLinks } from "./links.js";
import { allWords, counts, fail, languages, levels, presets, say, words } from "./offer.js";

const NAMES = ["Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel"];

const seatRows = () => [...$("seats").children];
const nameIn = (row) => row.querySelector("input").value;

// The choice stays as it is, if it is still on offer.
function fill(select, values, name = String, first = values[0]) {
  const kept = values.find((value) => String(value) === select.value) ?? first;
  select.replaceChildren(...values.map((value) => make("option", name(value), { value, selected: value === kept })));
}

// Each seat's number and colour, and whom it plays with.
function showCaptions() {
  const rows = seatRows();
  rows.forEach((row, seat) => {
    const team = told.teams?.find((team) => team.includes(seat)) ?? [];
    const partners = team.filter((other) => other !== seat && rows[other]).map((other) => nameIn(rows[other]));
    const together = partners.length ? ` · ${fillIn(words().partners, partners.join(" & "))}` : "";
    const [dot, caption] = row.querySelector(".caption").children;
    caption.textContent = fillIn(words().seat, seat + 1) + together;
    dot.hidden = !told.colours;
    dot.style.background = told.colours?.[seat] ?? "";
  });
}

function showSeats() {
  for (const row of seatRows().slice($("count").value)) row.remove();
  for (let seat = seatRows().length; seat < $("count").value; seat++) {
    $("seats").append(copyOf("seat"));
    $("seats").lastChild.querySelector("input").value = NAMES[seat];
  }
  const players = ["person", ...levels];
  const name = (player) => words()[player] ?? fillIn(words().level, levels.indexOf(player) + 1);
  seatRows().forEach((row, seat) => fill(row.querySelector("select"), players, name, seat ? levels[2] : "person"));
  showCaptions();
  translate($("lang").value, words());
}

function showAll() {
  fill($("game"), Object.keys(presets), (game) => words()[game]);
  fill($("preset"), presets[$("game").value], (preset) => words()[preset].split(":")[0].trim());
  const possible = counts[$("game").value][$("preset").value];
  fill($("count"), possible, String, possible.includes(4) ? 4 : possible[0]);
  $("explained").textContent = words()[$("preset").value];
  showSeats();
  showLinks();
}

async function openTable() {
  const seats = seatRows().map((row) => ({ name: nameIn(row), player: row.querySelector("select").value }));
  if (!seats.some(({ player }) => player === "person")) return say(words().nobody);
  say("");
  const rules = await settled();
  addTable(rules.game, await request("/tables", { ...rules, seats }));
}

function startAfresh() {
  showAll();
  resetRules();
}

document.querySelector("form").onsubmit = async (event) => {
  event.preventDefault();
  $("open").disabled = true;
  await openTable().catch(fail);
  $("open").disabled = false;
};
$("game").onchange = $("preset").onchange = startAfresh;
$("count").onchange = () => {
  showSeats();
  refitRules();
};
$("lang").onchange = () => {
  remember("language", $("lang").value);
  showAll();
  refitRules();
};
$("seats").oninput = showCaptions;
addEventListener("rules", showCaptions);
const spoken = [recall("language"), navigator.language.slice(0, 2)].find((lang) => languages.includes(lang));
fill($("lang"), languages, (lang) => allWords[lang]["own name"], spoken);
startAfresh();
