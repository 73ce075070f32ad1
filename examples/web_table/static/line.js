// The line to the server: it sends what the player does, waits for news, and finds out what became of a lost answer.
import { LINK, words } from "./about.js";
import { pause, request } from "./common.js";
import { say } from "./draw.js";

export let screen; // the latest from the server
let show; // puts a screen on the page, which may take a moment
let working; // a request that is under way, or a screen that is being shown
let poll = new AbortController();
let isStale = true; // the next request for news must not wait
let doubt; // about a request whose answer was lost: tells from a later screen whether it took effect

export const isBusy = () => Boolean(working);

async function inTurn(work) {
  while (working) await working;
  document.body.classList.add("busy");
  working = work().finally(() => {
    working = undefined;
    document.body.classList.remove("busy");
  });
  await working;
}

// A message is about the screen on which it was said.
async function take(next, message) {
  if (!import.meta.url.includes(next.version)) return location.reload();
  const before = screen;
  screen = next;
  if (message !== undefined || next.revision !== before?.revision) say(message ?? "");
  await show(next, before);
}

function refresh() {
  isStale = true;
  poll.abort();
}

export function send(route, body, tookEffect) {
  const { game } = screen;
  return inTurn(async () => {
    let next;
    try {
      next = await request(`${LINK}/${route}`, { game, ...body }, 6);
    } catch (error) {
      if (error.status === 409) return say(error.message);
      doubt = tookEffect;
      return refresh();
    }
    doubt = undefined;
    await take(next, next.late ? words.late : next.picker.reason);
  });
}

function query() {
  const seen = new URLSearchParams(screen && { game: screen.game, since: screen.ply });
  for (const tap of screen?.picker.taps ?? []) seen.append("taps", tap);
  if (!isStale) for (const name of ["revision", "company"]) seen.set(name, screen[name]);
  if (doubt) seen.set("mine", "");
  return seen;
}

async function awaitNews() {
  const [asked, settles] = [screen, doubt];
  const seen = query();
  isStale = false;
  const next = await request(`${LINK}/news?${seen}`, undefined, seen.has("revision") ? 35 : 10, poll);
  say("", "connection");
  await inTurn(async () => {
    if (!next || screen !== asked || doubt !== settles) return; // it may be older than a tap's answer: ask again
    doubt = undefined;
    await take(next, settles && (settles(next) ? "" : words.failed));
  });
}

// A browser has six connections for all its tabs, so a page that is out of sight gives its own up.
export async function listen(onScreen) {
  show = onScreen;
  for (const event of ["visibilitychange", "pageshow", "online"]) addEventListener(event, refresh, true);
  for (;;) {
    poll = new AbortController();
    try {
      if (document.hidden && screen) await new Promise((resume) => (poll.signal.onabort = resume));
      else await awaitNews();
    } catch (error) {
      if (isStale) continue;
      isStale = true;
      say(error.status === 404 ? words.closed : words.offline, "connection");
      await pause(2000);
    }
  }
}
