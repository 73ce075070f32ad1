import { $, make, request } from "./common.js";

const NAMES = ["Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel"];
const { presets, seats: counts, players, languages } = await request("/options");

const copy = (template) => $(template).content.firstElementChild.cloneNode(true);

function fill(select, values, chosen = values[0]) {
  select.replaceChildren(...values.map((value) => make("option", value, { selected: value === chosen })));
}

function showSeats() {
  const rows = [...$("seats").children].slice(0, $("count").value);
  while (rows.length < $("count").value) {
    const row = copy("seat");
    row.querySelector("input").value = NAMES[rows.length];
    fill(row.querySelector("select"), players, rows.length ? "medium bot" : "person");
    rows.push(row);
  }
  $("seats").replaceChildren(...rows);
}

// The number of seats stays as it is, if these rules allow it.
function showCounts() {
  fill($("count"), counts[$("game").value][$("preset").value], Number($("count").value || 4));
  showSeats();
}

function showGame() {
  fill($("preset"), presets[$("game").value]);
  showCounts();
}

function linkRow({ name, link }) {
  const row = copy("link");
  const href = location.origin + link;
  Object.assign(row.querySelector("a"), { textContent: `Play as ${name}`, href });
  Object.assign(row.querySelector("input"), { value: href, onfocus: (event) => event.target.select() });
  return row;
}

document.querySelector("form").onsubmit = async (event) => {
  event.preventDefault();
  const seats = [...$("seats").children].map(({ children: [name, player] }) => ({
    name: name.value,
    player: player.value,
  }));
  const table = { game: $("game").value, preset: $("preset").value, lang: $("lang").value, seats };
  const links = await request("/tables", table);
  $("opened").hidden = !links;
  $("links").replaceChildren(...(links ?? []).map(linkRow));
};
$("game").onchange = showGame;
$("preset").onchange = showCounts;
$("count").onchange = showSeats;
fill($("game"), Object.keys(presets));
fill($("lang"), languages);
showGame();
