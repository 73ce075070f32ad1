export const $ = (id) => document.getElementById(id);

// Players' names only ever reach the page as textContent, never as HTML.
export const make = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);

export const fillIn = (phrase, value) => phrase.replace("{}", () => value);

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

export function translate(lang, words) {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = words[element.dataset.word];
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = words[element.dataset.label];
}

// The server's answer, or undefined if it has no content. A refusal is thrown, with its status.
export async function request(url, body, signal) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(url, { ...(body && post), signal });
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  return response.status === 204 ? undefined : response.json();
}

// A page's first request brings its words, so until it gets through the page says so in every language.
export async function firstRequest(url) {
  for (;;) {
    const answer = await request(url, undefined, AbortSignal.timeout(10000)).catch(() => undefined);
    $("unreachable").hidden = Boolean(answer);
    document.querySelector("main").hidden = !answer;
    if (answer) return answer;
    await pause(2000);
  }
}
