// Puts a screen from the server on the page. It knows no rule: the picker says what can be tapped.
// Each part has a fixed place and size, and its controls are replaced, and guarded, only when they change.
import { lang, names, ranks, seat, words } from "./about.js";
import { drawPicture, svg } from "./board.js";
import { $, copyOf, fillIn, guard, make, signed, translate } from "./common.js";

const SIZES = [15, 14, 13, 12]; // of text, in pixels
const ON_A_ROW = 7; // buttons
const LOG_LINES = 200;
const drawn = {};

function replace(id, content, makeChildren) {
  if (drawn[id] === JSON.stringify(content)) return;
  drawn[id] = JSON.stringify(content);
  $(id).replaceChildren(...makeChildren());
  guard($(id));
}

function shrink(element, fits) {
  SIZES.some((size) => {
    element.style.fontSize = `${size}px`;
    return fits();
  });
}

export function fitText() {
  shrink($("asking"), () => $("asking").offsetHeight <= $("talk").clientHeight);
  const fits = (button) => button.scrollHeight <= button.clientHeight && button.scrollWidth <= button.clientWidth;
  shrink($("answers"), () => [...$("answers").querySelectorAll("button")].every(fits));
}

export function say(message, id = "error") {
  $(id).textContent = message;
  fitText();
}

function drawHand({ hand, picker }, tap) {
  const cardButton = ({ card, label, picture }) => {
    const button = make("button", "", { onclick: () => tap(`card:${card}`) });
    button.setAttribute("aria-label", label);
    button.dataset.card = card;
    button.append(svg(picture));
    return button;
  };
  const cards = hand.map(({ card }) => card);
  replace("hand", cards, () => hand.map(cardButton));
  const gift = $("picture").querySelector("[data-gift]")?.dataset.gift;
  [...$("hand").children].forEach((button, index) => {
    button.classList.toggle("picked", index === cards.indexOf(picker.card));
    button.classList.toggle("idle", picker.cards.length > 0 && !picker.cards.includes(cards[index]));
    button.dataset.mark = index === cards.indexOf(gift) ? words.gift : "";
  });
}

function resultLine({ place, name, score, seat: own }) {
  const line = make("li", "", { className: own === seat ? "own" : "" });
  line.append(make("b", `${place}.`), make("span", name), make("i", score.toLocaleString(lang)));
  return line;
}

function answerButton({ label, short, note, onclick }) {
  const button = make("button", short ?? label, { onclick });
  if (short) button.setAttribute("aria-label", label);
  if (note && !short) button.append(" ", make("small", note));
  return button;
}

function bettingForm([min, max], tap) {
  const form = copyOf("betting");
  const amount = Object.assign(form.querySelector("input"), { min, max, placeholder: `${min}–${max}` });
  form.onsubmit = (event) => {
    event.preventDefault();
    tap(`amount:${amount.valueAsNumber}`);
  };
  return form;
}

// Bets, a joker's ranks and a pawn's steps are too many for words. The steps are also on the board, but smaller.
function pickerAnswers({ choices, amounts }) {
  const buttons = choices.filter(({ kind }) => kind === "button");
  if (amounts) {
    const [pass, ...bets] = buttons.map((one) => ({ ...one, short: one.tap.match(/\d+/)?.[0] }));
    return [pass, ...(amounts[1] <= 5 ? bets : amounts[1] < 1000 ? [bets[0], bets.at(-1)] : [])];
  }
  if (buttons.length > 3) return buttons.map((one) => ({ ...one, short: ranks[one.tap.slice("as:".length)] }));
  const targets = choices.filter(({ kind }) => kind === "target");
  if (buttons.length || targets.length > ON_A_ROW || !targets.every(({ steps }) => steps)) return buttons;
  return targets.map((one) => ({ ...one, short: signed(one.steps) + (one.tap.startsWith("place:h") ? "⌂" : "") }));
}

// What there is to do when the game asks nothing.
function tableAnswers({ over, stand_in, can_skip, overdue }, actions) {
  if (over) return ["review", "rematch"].map((name) => ({ label: words[name], onclick: actions[name] }));
  if (stand_in) return [{ label: words["take back"], onclick: () => actions.standIn(seat, false) }];
  if (can_skip) return [{ label: words.skip, onclick: actions.skip }];
  const replacing = (other) => ({
    label: fillIn(words["bot for"], names[other]),
    onclick: () => actions.standIn(other, true),
  });
  return overdue.slice(0, 1).map(replacing);
}

// A knock and Back have a place of their own, so that they never appear under a finger that has just answered.
function drawAnswers(screen, actions) {
  const { picker } = screen;
  const tapping = (choice) => ({ ...choice, onclick: () => actions.tap(choice.tap) });
  const asked = pickerAnswers(picker).map(tapping);
  const answers = asked.length ? asked : tableAnswers(screen, actions);
  const form = () => (picker.amounts?.[1] > 5 ? [bettingForm(picker.amounts, actions.tap)] : []);
  replace("buttons", [answers, asked.length && picker.prompt], () => [...answers.map(answerButton), ...form()]);
  $("buttons").classList.toggle("many", answers.length > ON_A_ROW);
  $("answers").classList.toggle("wide", answers.length > 2 || screen.over || Boolean(picker.amounts));
  const asides = picker.choices.filter(({ kind }) => kind === "aside").map(tapping);
  replace("asides", asides, () => asides.map(answerButton));
  translate(lang, words);
}

// The newest line comes first, and is shown nearest to the question.
export function drawLog(lines, isNewGame) {
  const isOutdated = (line) => isNewGame || line.dataset.ply >= lines[0]?.ply;
  for (const line of [...$("log").children].filter(isOutdated)) line.remove();
  for (const { ply, text, loud } of lines) {
    $("log").prepend(make("li", text, { className: loud ? "loud" : "" }));
    $("log").firstChild.dataset.ply = ply;
  }
  while ($("log").children.length > LOG_LINES) $("log").lastChild.remove();
}

const asking = (picker, prompt) => ({ ...picker, prompt, warning: "", choices: [], cards: [], amounts: null });

// The round that has ended has the table to itself: the next hand and its question wait.
export function drawEnded(screen, actions) {
  const { picture, text } = screen.ended;
  draw({ ...screen, picture, hand: [], overdue: [], can_skip: false, picker: asking(screen.picker, text) }, actions);
}

// Whoever plays by keyboard goes on at the first thing that the next step offers.
export function draw(sent, actions) {
  const usesKeys = document.activeElement.matches(":focus-visible:is([data-tap], [data-card], #answers *)");
  const screen = sent.stand_in ? { ...sent, picker: asking(sent.picker, words["bot plays"]) } : sent;
  const { picker, result } = screen;
  drawPicture(screen, actions.tap);
  drawHand(screen, actions.tap);
  drawAnswers(screen, actions);
  $("hand").hidden = screen.over;
  $("result").hidden = !screen.over;
  $("result").replaceChildren(...result.map(resultLine));
  $("prompt").textContent = [picker.prompt, screen.rematched ? words.rematched : ""].join(" ").trim();
  $("warning").textContent = picker.warning;
  $("talk").classList.toggle("mine", picker.choices.some(({ kind }) => kind !== "aside"));
  document.title = `${names[seat]} · ${picker.prompt}`;
  fitText();
  const next = ["[data-tap]", "#buttons button", "[data-card]:not(.idle)"].map((what) => document.querySelector(what));
  if (usesKeys) next.find(Boolean)?.focus();
}
