// The parts of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export const canvas = element("canvas", HTMLCanvasElement);
export const typing = element("typing", HTMLTextAreaElement);

const veil = element("veil", HTMLElement);
const heading = element("heading", HTMLElement);
const detail = element("detail", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const retry = element("retry", HTMLButtonElement);
const notice = element("notice", HTMLElement);

retry.addEventListener("click", () => location.reload());

/**
 * Covers the game with a message.
 * @param {{heading?: string, detail: string, fraction?: number, retry?: boolean}} message
 */
export function cover(message) {
  heading.textContent = message.heading ?? "";
  detail.textContent = message.detail;
  progress.hidden = message.fraction === undefined;
  progress.value = message.fraction ?? 0;
  retry.hidden = !message.retry;
  veil.hidden = false;
}

export function uncover() {
  veil.hidden = true;
}

/** Shows a line over the game for a while. @param {string} text */
export function notify(text) {
  const shownMs = 8000;
  notice.textContent = text;
  notice.hidden = false;
  setTimeout(() => (notice.hidden = true), shownMs);
}
