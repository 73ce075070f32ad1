// The links that this browser knows: of the tables that it has opened, and of the seats that it has sat in.
import { $, copyOf, fillIn, guard, make, recall, remember, translate } from "./common.js";
import { words } from "./offer.js";

const isLocal = ({ hostname }) => /^(127(\.\d+){3}|0\.0\.0\.0|(.+\.)?localhost|\[::1?\])$/.test(hostname);

// Where the others find this server: here, unless the host has typed an address.
function shared() {
  const typed = isLocal(location) ? $("address").value.trim() : "";
  try {
    if (typed.includes("://")) return new URL(typed);
    return new URL(`${location.protocol}//${typed}${/:\d+\/?$/.test(typed) ? "" : `:${location.port}`}`);
  } catch {
    return location;
  }
}

// Only a secure page has navigator.clipboard, and a server at home is seldom one.
async function copy(input, button) {
  input.select();
  const isCopied = await navigator.clipboard?.writeText(input.value).then(() => true, () => false);
  if (isCopied || document.execCommand("copy")) button.textContent = words().copied;
  setTimeout(() => (button.textContent = words().copy), 2000);
}

function linkRow({ name, link }) {
  const row = copyOf("link");
  const [anchor, button, input] = row.children;
  Object.assign(anchor, { textContent: fillIn(words()["play as"], name), href: link });
  Object.assign(input, { value: shared().origin + link, onfocus: () => input.select() });
  button.onclick = () => copy(input, button);
  return row;
}

const title = ({ game, time }) =>
  `${words()[game]}, ${new Date(time).toLocaleString($("lang").value, { dateStyle: "medium", timeStyle: "short" })}`;

// Nothing else can give a link again, so this asks first.
function forgetButton(label, links) {
  const isKept = ({ link }) => !links.some((one) => one.link === link);
  const onclick = () => {
    if (!confirm(words()["forget?"])) return;
    remember("tables", recall("tables", []).filter((table) => table.links.some(isKept)));
    remember("seats", recall("seats", []).filter(isKept));
    showLinks();
  };
  return make("button", label, { className: "quiet", onclick });
}

function tableBlock(table, index) {
  const block = make("details", "", { open: index === 0 });
  block.append(make("summary", title(table)), ...table.links.map(linkRow), forgetButton(words().forget, table.links));
  return block;
}

function seatRow(seat) {
  const anchor = make("a", fillIn(words()["play as"], seat.name), { className: "button", href: seat.link });
  const row = make("div", "", { className: "link" });
  anchor.append(make("small", title(seat)));
  row.append(anchor, forgetButton(words()["forget seat"], [seat]));
  return row;
}

export function showLinks() {
  const tables = recall("tables", []);
  const hosted = tables.flatMap(({ links }) => links.map(({ link }) => link));
  const seats = recall("seats", []).filter(({ link }) => !hosted.includes(link));
  $("seated").hidden = !seats.length;
  $("returns").replaceChildren(...seats.map(seatRow));
  $("opened").hidden = !tables.length;
  $("links").replaceChildren(...tables.map(tableBlock));
  $("local").hidden = !isLocal(location);
  $("only-here").hidden = !isLocal(shared());
  translate($("lang").value, words());
}

export function addTable(game, links) {
  remember("tables", [{ game, time: Date.now(), links }, ...recall("tables", [])]);
  showLinks();
  $("opened").scrollIntoView();
  guard(document.querySelector("main"));
}

$("address").value = recall("address", "");
$("address").oninput = () => {
  remember("address", $("address").value);
  showLinks();
};
addEventListener("pageshow", ({ persisted }) => persisted && showLinks());
