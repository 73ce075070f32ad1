// One seat's page. It knows no rule: the server draws the table and says what can be clicked.
import { $, make, request } from "./common.js";

const LINK = location.pathname;
const NOTHING_PICKED = { card: null, legs: [], choices: [], origin: null, target: null };
const QUESTIONS = {
  give: "Pick a card for your partner",
  burn: "Pick a card to burn",
  blind: "Knock blind, or look at your cards",
};
let table; // the latest snapshot
let sending = false; // so that a double click sends one move
let picked = NOTHING_PICKED; // the move so far: a card, the legs of a seven, a pawn, and where it goes

const all = (selector) => [...$("picture").querySelectorAll(selector)];
const button = (label, onclick, className = "") => make("button", label, { onclick, className });

// The picture's pawns or places of this name. Each seat has its own lane and base.
function find(what, place, owner) {
  return all(`[data-${what}="${place}"]` + (/^\d/.test(place) ? "" : `[data-seat="${owner}"]`));
}

function offer(elements, look, label, action) {
  for (const element of elements) {
    const attributes = { class: look, role: "button", tabindex: 0, "aria-label": label };
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.onclick = action;
    element.onkeydown = (event) => (event.key === "Enter" ? action() : undefined); // false would swallow Tab
  }
}

function pick(change) {
  picked = { ...picked, target: null, ...change };
  draw();
}

async function play(move) {
  if (sending) return;
  sending = true;
  pick(NOTHING_PICKED);
  await update(`${LINK}/moves`, { move, revision: table.revision });
  sending = false;
}

async function pickCard(card, legs = []) {
  const asked = table;
  const choices = await request(`${LINK}/choices?${new URLSearchParams({ card, legs: legs.at(-1)?.legs ?? "" })}`);
  if (!choices?.length || table !== asked) return;
  if (table.view.game === "toepen") return play(choices[0].move);
  const pawns = new Set(choices.map(({ origin }) => origin).filter(Boolean));
  pick({ card, legs, choices, origin: pawns.size === 1 ? [...pawns][0] : null });
}

const choose = (choice) => (choice.move ? play(choice.move) : pickCard(picked.card, [...picked.legs, choice]));
const leadingTo = (target) => picked.choices.filter((c) => c.origin === picked.origin && c.target === target);

// A wild joker can get there in more than one way, and then buttons ask which.
function pickTarget(target) {
  const ways = leadingTo(target);
  return ways.length === 1 ? choose(ways[0]) : pick({ target });
}

function drawPawns() {
  for (const { origin, target, owner } of picked.legs) {
    const [pawn] = find("pawn", origin, owner);
    pawn.setAttribute("transform", find("place", target, owner)[0].getAttribute("transform"));
    pawn.dataset.pawn = target;
    pawn.parentNode.append(pawn);
  }
  const steps = picked.choices.filter((choice) => choice.origin);
  for (const { origin, owner } of steps) {
    const chosen = origin === picked.origin;
    const action = () => pick({ origin: chosen && steps.some((step) => step.origin !== origin) ? null : origin });
    offer(find("pawn", origin, owner), chosen ? "picked" : "movable", `pawn on ${origin}`, action);
  }
  for (const { target, owner } of steps.filter((step) => step.origin === picked.origin)) {
    const spots = [...find("place", target, owner), ...find("pawn", target, owner)];
    offer(spots, "target", `to ${target}`, () => pickTarget(target));
  }
}

function prompt() {
  const { turn, seat, winners, phase } = table.view;
  if (turn === null) return winners.includes(seat) ? "You win!" : "The game is over";
  if (turn !== seat) return "Waiting for the others";
  if (!picked.card && phase in QUESTIONS) return QUESTIONS[phase];
  if (!picked.card) return table.cards.length ? "Your turn: pick a card" : "Your turn";
  if (picked.target || !picked.choices.some(({ origin }) => origin)) return "Confirm your move";
  return picked.origin ? "Pick where it goes" : picked.legs.length ? "Pick the next pawn" : "Pick a pawn";
}

function draw() {
  const hadFocus = document.activeElement.matches("#picture :focus-visible");
  $("picture").replaceChildren(new DOMParser().parseFromString(table.picture, "image/svg+xml").documentElement);
  for (const element of all(`[data-hand="${table.view.seat}"] [data-card]`)) {
    const { card } = element.dataset;
    if (table.cards.includes(card)) offer([element], card === picked.card ? "picked" : "", card, () => pickCard(card));
    else if (table.cards.length) element.classList.add("idle");
  }
  if (picked.card) all("[data-last-move]").forEach((element) => element.remove());
  drawPawns();
  const asked = picked.target ? leadingTo(picked.target) : picked.choices.filter((choice) => !choice.origin);
  const unasked = table.buttons.filter(({ move }) => !asked.some((choice) => choice.move === move));
  $("buttons").replaceChildren(
    ...[...unasked, ...asked].map((choice) => button(choice.label, () => choose(choice))),
    ...(picked.card ? [button("Cancel", () => pick(NOTHING_PICKED), "quiet")] : []),
  );
  document.title = $("prompt").textContent = prompt();
  if (hadFocus) (all(".target")[0] ?? all(".movable")[0])?.focus();
}

// A new deal comes at once in Toepen, so the end of the round is told over the table for a moment.
function tellResult(news) {
  const won = news.findLast((event) => event.kind === "round_won");
  if (!won) return;
  const told = news.filter((event) => event.ply === won.ply && !["deal_started", "cards_dealt"].includes(event.kind));
  const result = make("p", told.map((event) => event.text).join("\n"), { id: "result", role: "status" });
  $("result").replaceWith(result);
}

function show(snapshot) {
  const seen = table?.view.ply ?? snapshot.view.ply;
  table = snapshot;
  const line = ({ text, kind, ply }) => make("li", text, { className: ply < seen ? kind : `${kind} new` });
  $("log").replaceChildren(...table.events.filter((event) => event.kind !== "cards_dealt").map(line));
  $("log").scrollTop = $("log").scrollHeight;
  tellResult(table.events.filter((event) => event.ply >= seen));
  document.body.dataset.ply = table.view.ply;
  pick(NOTHING_PICKED);
}

// An answer may be older than one that overtook it, so it is dropped then. The next poll brings what it held.
async function update(url, body) {
  const before = table;
  const snapshot = await request(url, body);
  if (snapshot && table === before) show(snapshot);
}

// Polling passes every proxy, and holds none of the six connections that a browser has for all its tabs.
for (;;) {
  await update(`${LINK}/table?revision=${table?.revision ?? ""}`);
  await new Promise((resume) => setTimeout(resume, 200));
}
