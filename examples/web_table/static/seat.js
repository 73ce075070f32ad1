// One seat's page: it sends taps, and waits for news.
import { $, fillIn, firstRequest, make, pause, request, translate } from "./common.js";
import { draw, showAnswers } from "./draw.js";

const LINK = location.pathname;
const DOUBLE_TAP = 450; // milliseconds after a move in which a tap is taken for a slip
const LAST_TRICK = 2500; // and for which the end of a round stays on the table
const { lang, words, rules, finished } = await firstRequest(`${LINK}/about`);
let screen; // the latest from the server
let sending = Promise.resolve(); // taps go one at a time, in order
let heldUntil = 0;

const isLocked = () => document.body.classList.contains("locked");
const say = (message) => ($("error").textContent = message);
const fail = (error) => say(error.status === 409 ? error.message : words.failed);

function show(next) {
  if (screen && next.game !== screen.game) return location.reload();
  if (screen && next.ply > screen.ply && next.log.at(-1)?.ends_round) heldUntil = Date.now() + LAST_TRICK;
  screen = next;
  draw(screen, tap);
  $("earlier").hidden = !finished.some((game) => game < screen.game);
}

async function send(what, revision) {
  const taps = [...(revision === screen.revision ? screen.picker.taps : []), what];
  const next = await request(`${LINK}/taps`, { taps, revision, since: screen.ply }, AbortSignal.timeout(10000));
  say(next.late ? words.late : next.picker.reason);
  if (next.revision !== revision) {
    document.body.classList.add("locked");
    setTimeout(() => document.body.classList.remove("locked"), DOUBLE_TAP);
  }
  if (next.ply >= screen.ply || next.game !== screen.game) show(next);
  showAnswers();
}

// A tap belongs to the revision that was on the page, and is dropped if one before it has just made a move.
function tap(what) {
  const { revision } = screen;
  if (!isLocked()) sending = sending.then(() => isLocked() || send(what, revision)).catch(fail);
}

function showSheet(lines) {
  $("lines").replaceChildren(...lines);
  $("sheet").showModal();
}

function hintLine({ move, reason, is_best, chance, payoff, loss }, _, hints) {
  const number = (value, options) => value.toLocaleString(lang, { maximumFractionDigits: 0, ...options });
  const verdict = words[!is_best ? "worse" : hints[1]?.is_best ? "equal" : "best"];
  const [unit, style] = payoff === null ? ["chance", "percent"] : ["payoff", "decimal"];
  const own = payoff === null ? { style } : { signDisplay: "always", maximumFractionDigits: 1 };
  // A worse move shows its loss, since its own value could round to the same as the best move's.
  const worth = is_best
    ? fillIn(words[unit], number(payoff ?? chance, own))
    : fillIn(words[`less ${unit}`], number(loss, { style, maximumSignificantDigits: 2 }));
  const line = make("li", `${verdict}, ${worth}. ${reason}`);
  line.prepend(make("b", move));
  return line;
}

async function openReview(game) {
  const page = `${LINK}/review?game=${game}`;
  $("sheet").close();
  say(words.reviewing);
  if (!(await fetch(page)).ok) throw new Error();
  say("");
  location.href = page;
}

function reviewLine(game) {
  const line = make("li", "", { className: "row" });
  line.append(make("button", fillIn(words["review of"], game + 1), { onclick: () => openReview(game).catch(fail) }));
  return line;
}

// The end of a game stays on the page, with its review, until this player too wants to go on.
function takeNews(next) {
  if (screen?.over && next.game !== screen.game) {
    screen.revision = next.revision;
    return say(words.rematched);
  }
  if (screen?.picker.reason) say(""); // it was about the position before
  show(next);
  if (next.picker.choices.some(({ kind }) => kind === "button")) showAnswers();
}

// A browser has six connections for all its tabs, so a tab that is out of sight gives its own up.
async function awaitNews() {
  const stop = new AbortController();
  document.onvisibilitychange = () => stop.abort();
  if (document.hidden && screen) return new Promise((resume) => (stop.signal.onabort = resume));
  const seen = new URLSearchParams({ revision: screen?.revision ?? "", since: screen?.ply ?? 0 });
  const signal = AbortSignal.any([stop.signal, AbortSignal.timeout(35000)]);
  try {
    const next = await request(`${LINK}/news?${seen}`, undefined, signal);
    $("connection").textContent = "";
    await sending;
    await pause(Math.max(0, heldUntil - Date.now()));
    const isNews = next && next.revision !== screen?.revision && (next.game !== screen?.game || next.ply >= screen.ply);
    if (isNews) takeNews(next);
  } catch (error) {
    if (stop.signal.aborted) return;
    $("connection").textContent = error.status === 404 ? words.closed : words.offline;
    await pause(2000);
    await request(`${LINK}/about`).then(() => ($("connection").textContent = ""), () => {});
  }
}

translate(lang, words);
$("rules").onclick = () => showSheet(rules.map((sentence) => make("li", sentence)));
$("hint").onclick = () => request(`${LINK}/hint`).then((hints) => showSheet(hints.map(hintLine)), fail);
$("rematch").onclick = () => request(`${LINK}/rematch`, { game: screen.game }).then(show, fail);
$("review").onclick = () => openReview(screen.game).catch(fail);
$("earlier").onclick = () => showSheet(finished.toReversed().map(reviewLine));
$("betting").onsubmit = (event) => {
  event.preventDefault();
  tap(`amount:${$("amount").valueAsNumber}`);
};
for (;;) await awaitNews();
