export const $ = (id) => document.getElementById(id);

// Players' names only ever reach the page as textContent, never as HTML.
export const make = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);

export const copyOf = (template) => $(template).content.firstElementChild.cloneNode(true);

export const fillIn = (phrase, value) => phrase.replace("{}", () => value);

export const signed = (steps) => (steps > 0 ? `+${steps}` : `−${-steps}`);

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

export function translate(lang, words) {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = words[element.dataset.word];
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", words[element.dataset.label]);
  }
}

// What has just appeared ignores taps for a moment: they were meant for what was there before, or are a double tap.
const SETTLING = 450; // milliseconds
const timers = new WeakMap();

export function guard(element) {
  element.classList.add("fresh");
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(() => element.classList.remove("fresh"), SETTLING));
}

// A browser may refuse to store anything. The page then remembers for as long as it is open.
const unstored = {};

export function recall(name, otherwise) {
  try {
    return unstored[name] ?? JSON.parse(localStorage[name]) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  try {
    localStorage[name] = JSON.stringify(value);
    delete unstored[name];
  } catch {
    unstored[name] = value;
  }
}

// The server's answer, or undefined if it has no content. A refusal is thrown, with its status.
export async function request(url, body, seconds = 10, stop = new AbortController()) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const timer = setTimeout(() => stop.abort(), 1000 * seconds);
  try {
    const response = await fetch(url, { ...(body && post), signal: stop.signal });
    if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
    return response.status === 204 ? undefined : await response.json();
  } finally {
    clearTimeout(timer);
  }
}

// A page's first request brings its words, so until it gets through the page says so in every language.
export async function firstRequest(url) {
  for (;;) {
    const answer = await request(url).catch(() => undefined);
    $("unreachable").hidden = Boolean(answer);
    document.querySelector("main").hidden = !answer;
    if (answer) return answer;
    await pause(2000);
  }
}
