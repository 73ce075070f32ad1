import { $, make, request } from "./common.js";

const COUNTS = { toepen: [2, 3, 4, 5, 6, 7, 8], tock: [2, 3, 4, 6] };
const NAMES = ["Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel"];
const { presets, players, languages } = await request("/options");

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

function showGame() {
  fill($("preset"), presets[$("game").value]);
  fill($("count"), COUNTS[$("game").value], 4);
  showSeats();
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
$("count").onchange = showSeats;
fill($("game"), Object.keys(presets));
fill($("lang"), languages);
showGame();
