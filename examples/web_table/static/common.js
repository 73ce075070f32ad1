export const $ = (id) => document.getElementById(id);

// Players' names only ever reach the page as textContent, never as HTML.
export const make = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);

export const OFFLINE = "the server does not answer";

// The server's answer. A refusal is shown to the player, and gives undefined.
export async function request(url, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(url, body && post);
    if (body || $("error").textContent === OFFLINE) $("error").textContent = "";
    if (response.ok) return response.status === 204 ? undefined : await response.json();
    $("error").textContent = await response.text();
  } catch {
    $("error").textContent = OFFLINE;
  }
}
