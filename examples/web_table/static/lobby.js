import { $, fillIn, firstRequest, make, request, translate } from "./common.js";

const NAMES = ["Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel"];
const { presets, seats: counts, levels, languages, words: allWords } = await firstRequest("/options");
let options = {}; // the house rules that differ from the preset
let explaining; // the latest request for the rules, so that an earlier answer cannot overwrite it

const words = () => allWords[$("lang").value];
const copy = (template) => $(template).content.firstElementChild.cloneNode(true);
const chosen = () => ({ game: $("game").value, preset: $("preset").value, lang: $("lang").value, options });
const fail = (error) => ($("error").textContent = error.status === 400 ? error.message : words().failed);

// The links of the tables that this browser has opened, newest first. Nothing else can give them again.
const myTables = () => JSON.parse(localStorage.tables ?? "[]");

function keep(tables) {
  localStorage.tables = JSON.stringify(tables);
  showLinks();
}

// The choice stays as it is, if it is still on offer.
function fill(select, values, name = String, first = values[0]) {
  const kept = values.find((value) => String(value) === select.value) ?? first;
  select.replaceChildren(...values.map((value) => make("option", name(value), { value, selected: value === kept })));
}

function showSeats() {
  const rows = [...$("seats").children].slice(0, $("count").value);
  while (rows.length < $("count").value) {
    rows.push(copy("seat"));
    rows.at(-1).querySelector("input").value = NAMES[rows.length - 1];
  }
  const name = (player) => words()[player] ?? fillIn(words().level, levels.indexOf(player) + 1);
  rows.forEach((row, seat) => fill(row.lastChild, ["person", ...levels], name, seat ? levels[2] : "person"));
  $("seats").replaceChildren(...rows);
}

// An option's first box has the option's name for its id, and any others a number too.
function boxRow({ option, label, on, fixed, other }, index, boxes) {
  const id = option + (index - boxes.findIndex((box) => box.option === option) || "");
  const onchange = () => {
    options[option] = other;
    showRules().catch(fail);
  };
  const row = make("label", label, { className: "box" });
  row.prepend(make("input", "", { type: "checkbox", id, checked: on, disabled: fixed, onchange }));
  return row;
}

async function showRules() {
  const asked = (explaining = request("/rules", { ...chosen(), players: Number($("count").value) }));
  const { account, boxes } = await asked;
  if (asked !== explaining) return;
  const focused = document.activeElement.id;
  $("account").replaceChildren(...account.map((sentence) => make("li", sentence)));
  $("boxes").replaceChildren(...boxes.map(boxRow));
  $(focused)?.focus();
}

// With another number of seats, the house rules that still fit stay.
async function refitRules() {
  const fits = (options) =>
    request("/rules", { ...chosen(), options, players: Number($("count").value) }).then(Boolean, (error) => {
      if (error.status !== 400) throw error;
    });
  let kept = (await fits(options)) ? options : {};
  for (const [option, value] of kept === options ? [] : Object.entries(options)) {
    if (await fits({ ...kept, [option]: value })) kept = { ...kept, [option]: value };
  }
  $("error").textContent = kept === options ? "" : words().dropped;
  options = kept;
  await showRules();
}

function linkRow({ name, link }) {
  const row = copy("link");
  const href = location.origin + link;
  Object.assign(row.querySelector("a"), { textContent: fillIn(words()["play as"], name), href });
  Object.assign(row.querySelector("input"), { value: href, onfocus: (event) => event.target.select() });
  return row;
}

function tableBlock({ game, time, links }, index) {
  const block = make("details", "", { open: index === 0 });
  const when = new Date(time).toLocaleString($("lang").value, { dateStyle: "medium", timeStyle: "short" });
  const onclick = () => keep(myTables().filter((table) => table.time !== time));
  const forget = make("button", words().forget, { className: "quiet", onclick });
  block.append(make("summary", `${words()[game]}, ${when}`), ...links.map(linkRow), forget);
  return block;
}

function showLinks() {
  $("opened").hidden = !myTables().length;
  $("links").replaceChildren(...myTables().map(tableBlock));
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
  showRules().catch(fail);
}

async function openTable() {
  const seats = [...$("seats").children].map(({ children: [name, by] }) => ({ name: name.value, player: by.value }));
  $("error").textContent = seats.some(({ player }) => player === "person") ? "" : words().nobody;
  if ($("error").textContent) return;
  const links = await request("/tables", { ...chosen(), seats });
  keep([{ game: $("game").value, time: Date.now(), links }, ...myTables()]);
  $("opened").scrollIntoView();
}

document.querySelector("form").onsubmit = (event) => {
  event.preventDefault();
  openTable().catch(fail);
};
for (const id of ["game", "preset"]) {
  $(id).onchange = () => {
    options = {};
    showAll();
  };
}
$("count").onchange = () => {
  showSeats();
  refitRules().catch(fail);
};
$("lang").onchange = () => {
  localStorage.lang = $("lang").value;
  showAll();
};
const spoken = [localStorage.lang, navigator.language.slice(0, 2)].find((lang) => languages.includes(lang));
fill($("lang"), languages, (lang) => allWords[lang]["own name"], spoken);
showAll();
