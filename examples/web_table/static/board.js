// The picture: showing it, moving its pawns, and reading taps on it.
import { $, guard } from "./common.js";

const REACH = 22; // pixels from which a tap finds a mark
const STEP = 110; // milliseconds for a square,
const WALK = 700; // and at most for a move, which is less than a bot's pause
let shown, offered;

export const svg = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

const all = (selector) => [...$("picture").querySelectorAll(selector)];

function pawnsByName() {
  const entry = (pawn) => {
    const { e, f } = pawn.transform.baseVal.getItem(0).matrix;
    return [`${pawn.dataset.seat}/${pawn.dataset.index}`, { pawn, point: [e, f] }];
  };
  return new Map(all("[data-pawn]").map(entry));
}

// A pawn walks its path if it has one. One that is captured waits for the blow, and then flies to its base.
function movePawns(before, paths) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [name, { pawn, point }] of pawnsByName()) {
    const from = before.get(name)?.point;
    if (!from || String(from) === String(point)) continue;
    const path = paths[name] ?? [];
    const keyframes = [from, ...path, point].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
    const duration = path.length > 3 ? Math.min(STEP * path.length, WALK) : 4 * STEP;
    pawn.animate(keyframes, { duration, delay: pawn.dataset.pawn === "base" ? WALK / 2 : 0, fill: "backwards" });
  }
}

// Anywhere on the board is a tap. A mark draws those nearby, unless a pawn is nearer; the picker judges the rest.
function tapAt({ clientX, clientY }) {
  const board = all("[data-board]")[0];
  const distance = (element) => {
    const { e, f } = element.getScreenCTM();
    return Math.hypot(e - clientX, f - clientY);
  };
  const [nearest] = [...all("[data-tap]"), ...all("[data-pawn]")].sort((one, two) => distance(one) - distance(two));
  if (nearest.dataset.tap && distance(nearest) < REACH) return nearest.dataset.tap;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  return `point:${x.toFixed(1)},${y.toFixed(1)}`;
}

function offerToKeyboard(mark, { label, note }, tap) {
  const attributes = { role: "button", tabindex: 0, "aria-label": `${label} ${note}`.trim() };
  for (const [name, value] of Object.entries(attributes)) mark.setAttribute(name, value);
  mark.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    tap(mark.dataset.tap);
  };
}

export function drawPicture({ picture, paths, picker }, tap) {
  if (picture === shown) return;
  const before = pawnsByName();
  $("picture").replaceChildren(svg((shown = picture)));
  movePawns(before, paths);
  if (all("[data-board]").length) $("picture").firstChild.onclick = (event) => tap(tapAt(event));
  const marks = all("[data-tap]");
  for (const mark of marks) offerToKeyboard(mark, picker.choices.find((one) => one.tap === mark.dataset.tap), tap);
  const offers = String(marks.map((mark) => mark.dataset.tap));
  if (offers !== offered) guard($("picture"));
  offered = offers;
}
