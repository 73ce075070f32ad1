// The sheets that open over the table: the menu, and what it leads to.
import { LINK, first, lang, names, rules, seat, words } from "./about.js";
import { $, fillIn, guard, make, request } from "./common.js";
import { say } from "./draw.js";

const fail = (error) => say(error.status === 409 ? error.message : words.failed);

function showSheet(title, lines) {
  $("heading").textContent = title;
  $("lines").replaceChildren(...lines);
  if (!$("sheet").open) $("sheet").showModal();
  $("sheet").scrollTop = 0;
  guard($("sheet"));
}

function closing(label, action, className = "quiet") {
  const onclick = () => {
    $("sheet").close();
    action();
  };
  return make("button", label, { className, onclick });
}

function row(control) {
  const line = make("li", "", { className: "row" });
  line.append(control);
  return line;
}

function hintLine({ move, reason, is_best, chance, payoff, loss, tap }, isOneOfSeveral, actions) {
  const number = (value, options) => value.toLocaleString(lang, { maximumFractionDigits: 0, ...options });
  const verdict = words[!is_best ? "worse" : isOneOfSeveral ? "equal" : "best"];
  const [unit, style] = payoff === null ? ["chance", "percent"] : ["payoff", "decimal"];
  const own = payoff === null ? { style } : { signDisplay: "always", maximumFractionDigits: 1 };
  // A worse move shows its loss, since its own value could round to the same as the best move's.
  const worth = is_best
    ? fillIn(words[unit], number(payoff ?? chance, own))
    : fillIn(words[`less ${unit}`], number(loss, { style, maximumSignificantDigits: 2 }));
  const line = make("li", `${verdict}, ${worth}. ${reason}`);
  line.prepend(make("b", move));
  if (tap) line.append(closing(words.show, () => actions.tap(tap)));
  return line;
}

async function showHints(actions) {
  const hints = await request(`${LINK}/hint`, undefined, 30);
  showSheet(words.hint, hints.map((hint) => hintLine(hint, hints[1]?.is_best, actions)));
}

export async function openReview(game) {
  const page = `${LINK}/review?game=${game}`;
  say(words.reviewing);
  const isReady = await fetch(page).then(({ ok }) => ok, () => false);
  say(isReady ? "" : words.failed);
  if (isReady) location.href = page;
}

function askToResign(actions) {
  showSheet(words.resign, [make("li", words["resign?"]), row(closing(words["resign now"], actions.resign, ""))]);
}

export function showMenu(screen, actions) {
  const earlier = Array.from({ length: screen.game - first }, (_, count) => first + count);
  const review = (game) => closing(fillIn(words["review of"], game + 1), () => openReview(game));
  const hint = () => showHints(actions).catch(fail);
  const log = () => [...$("log").children].map((line) => line.cloneNode(true));
  const entries = [
    screen.can_move && !screen.stand_in && closing(words.hint, hint),
    closing(words.rules, () => showSheet(words.rules, rules.map((sentence) => make("li", sentence)))),
    closing(words.history, () => showSheet(words.history, log())),
    screen.playing && !screen.stand_in && closing(words["hand over"], () => actions.standIn(seat, true)),
    screen.playing && closing(words.resign, () => askToResign(actions)),
    earlier.length && closing(words.earlier, () => showSheet(words.earlier, earlier.reverse().map(review).map(row))),
    make("a", words.lobby, { href: "/", className: "button quiet" }),
  ];
  showSheet(fillIn(words["you are"], names[seat]), entries.filter(Boolean).map(row));
}
