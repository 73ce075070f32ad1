// Puts a screen from the server on the page. It knows no rule: the picker says what can be tapped.
import { $, make } from "./common.js";

const svg = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

// Anywhere on the board is a tap, since the picker finds the nearest place. The marks are there for the keyboard.
function drawPicture({ picture, picker }, tap) {
  $("picture").replaceChildren(svg(picture));
  const board = $("picture").querySelector("[data-board]");
  $("picture").onclick = (event) => {
    const point = board && new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM().inverse());
    if (point) tap(`point:${point.x.toFixed(1)},${point.y.toFixed(1)}`);
  };
  for (const mark of $("picture").querySelectorAll("[data-tap]")) {
    const { label, note } = picker.choices.find((choice) => choice.tap === mark.dataset.tap);
    Object.assign(mark, { role: "button", tabIndex: 0, ariaLabel: `${label} ${note}`.trim() });
    mark.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      tap(mark.dataset.tap);
    };
  }
}

function drawHand({ hand, picker }, tap) {
  const picked = hand.findIndex(({ card }) => card === picker.card);
  const cards = hand.map(({ card, label, picture }, index) => {
    const className = index === picked ? "picked" : picker.cards.length && !picker.cards.includes(card) ? "idle" : "";
    const button = make("button", "", { className, role: "button", ariaLabel: label });
    button.onclick = () => tap(`card:${card}`);
    button.dataset.card = card;
    button.append(svg(picture));
    return button;
  });
  $("hand").replaceChildren(...cards);
}

// A knock has a place of its own, so that it never appears under a finger that has just answered.
function drawButtons({ picker, over, can_move }, tap) {
  const button = (choice) => make("button", choice.label, { onclick: () => tap(choice.tap) });
  for (const kind of ["button", "aside"]) {
    $(`${kind}s`).replaceChildren(...picker.choices.filter((choice) => choice.kind === kind).map(button));
  }
  $("betting").hidden = !picker.amounts;
  if (picker.amounts) [$("amount").min, $("amount").max] = picker.amounts;
  $("amount").placeholder = picker.amounts?.join(" – ") ?? "";
  $("rematch").hidden = $("review").hidden = !over;
  $("hint").disabled = !can_move;
}

// The newest line is on top. A reader who has scrolled back keeps the same lines in sight.
function drawLog({ log }) {
  const fromEnd = $("log").scrollHeight - $("log").scrollTop;
  for (const { ply, text, loud } of log) {
    if (!$(`move-${ply}`)) $("log").prepend(make("li", "", { id: `move-${ply}` }));
    Object.assign($(`move-${ply}`), { textContent: text, className: loud ? "loud" : "" });
  }
  if ($("log").scrollTop) $("log").scrollTop = $("log").scrollHeight - fromEnd;
}

// Whoever plays by keyboard goes on at the first thing that the next step offers.
export function draw(screen, tap) {
  const usesKeys = document.activeElement.matches(":focus-visible:is([data-tap], [data-card], #buttons *)");
  drawPicture(screen, tap);
  drawHand(screen, tap);
  drawButtons(screen, tap);
  drawLog(screen);
  document.title = $("prompt").textContent = screen.picker.prompt;
  $("warning").textContent = screen.picker.warning;
  document.body.dataset.ply = screen.ply;
  const next = ["[data-tap]", "#buttons button", "[data-card]:not(.idle)"].map((what) => document.querySelector(what));
  if (usesKeys) next.find(Boolean)?.focus();
}

// A large board can push the buttons off a phone's screen. They come first, and then as much of the board as fits.
export function showAnswers() {
  const last = $("buttons").children.length ? "more" : "asking";
  for (const id of ["picture", "hand", last]) $(id).scrollIntoView({ block: "nearest" });
}
