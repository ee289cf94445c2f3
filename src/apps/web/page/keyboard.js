import { canvas, typing } from "./elements.js";

/** Text, by way of an unseen field, so that dead keys, input methods and pasting all work; and the keys' labels. */
export class Keyboard {
  #text = "";
  /** @type {Map<string, string>} */
  #labels = new Map();
  #layoutChanged = false;

  constructor() {
    typing.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.#collect();
    });
    typing.addEventListener("compositionend", () => this.#collect());
    canvas.addEventListener("mousedown", () => typing.focus());

    // Only some browsers tell the layout, and only over HTTPS. Elsewhere each key gives itself away when struck.
    navigator.keyboard?.getLayoutMap?.().then(
      (layout) => layout.forEach((label, code) => this.#learn(code, label)),
      () => {},
    );
    addEventListener("keydown", (event) => {
      if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) this.#learn(event.code, event.key);
    });
  }

  /** @param {boolean} allowed */
  setTyping(allowed) {
    typing.readOnly = !allowed;
    typing.focus();
  }

  takeText() {
    const text = this.#text;
    this.#text = "";
    return text;
  }

  /** @param {string} code */
  label(code) {
    return this.#labels.get(code) ?? "";
  }

  takeLayoutChange() {
    const changed = this.#layoutChanged;
    this.#layoutChanged = false;
    return changed;
  }

  #collect() {
    this.#text += typing.value.split(/[\r\n]/, 1)[0];
    typing.value = "";
  }

  /**
   * @param {string} code
   * @param {string} typed
   */
  #learn(code, typed) {
    // The number row is known by its numbers, even on layouts that need Shift to type them.
    if (!/^\S$/u.test(typed) || /^(Digit|Numpad)/.test(code)) return;
    const capital = typed.toUpperCase();
    const label = capital.length === typed.length ? capital : typed;
    this.#layoutChanged ||= this.#labels.get(code) !== label;
    this.#labels.set(code, label);
  }
}
