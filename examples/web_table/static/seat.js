// One seat's page: what each control does.
import { LINK, game, lang, names, seat, words } from "./about.js";
import { $, pause, recall, remember, translate } from "./common.js";
import { draw, drawEnded, drawLog, fitText } from "./draw.js";
import { isBusy, listen, screen, send } from "./line.js";
import { openReview, showMenu } from "./menu.js";

const LAST_TRICK = 2500; // milliseconds for which the end of a round stays on the table
const SEATS_KEPT = 20;

// The last argument of each says how to tell from a later screen that it worked.
const actions = {
  // A tap on a screen that is about to change is dropped, as it may mean something else on the next.
  tap(what) {
    if (isBusy() || screen.stand_in) return;
    const { picker, revision, ply } = screen;
    send("taps", { taps: [...picker.taps, what], revision, since: ply }, (next) => next.mine);
  },
  standIn(other, on) {
    const isDone = (next) => (other === seat ? next.stand_in === on : !next.overdue.includes(other));
    send("stand-in", { seat: other, on }, isDone);
  },
  resign: () => send("resign", {}, (next) => next.over),
  skip: () => send("skip", {}, (next) => next.over),
  rematch() {
    const ended = screen.game;
    send("rematch", {}, (next) => next.game !== ended);
  },
  review: () => openReview(screen.game),
};

async function show(next, before) {
  const isSameGame = next.game === before?.game;
  drawLog(next.log, !isSameGame);
  if (next.ended && isSameGame && next.ply > before.ply) {
    drawEnded(next, actions);
    await pause(LAST_TRICK);
  }
  draw(next, actions);
  document.body.dataset.ply = next.ply;
}

// So that the lobby can lead back here.
const others = recall("seats", []).filter(({ link }) => link !== LINK);
remember("seats", [{ link: LINK, name: names[seat], game, time: Date.now() }, ...others].slice(0, SEATS_KEPT));

translate(lang, words);
document.body.classList.add(game);
$("menu").addEventListener("click", () => screen && showMenu(screen, actions));
$("sheet").addEventListener("click", ({ target }) => target.matches("dialog:not(.fresh)") && target.close());
addEventListener("resize", fitText);
listen(show);
