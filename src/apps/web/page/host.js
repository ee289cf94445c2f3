import { Capture } from "./capture.js";
import { notify, typing } from "./elements.js";
import { Keyboard } from "./keyboard.js";

/** @typedef {"localStorage" | "sessionStorage"} StorageName */

/** What the game asks of the page. The other side is ../page.hpp. */
export class Host {
  keyboard = new Keyboard();
  capture = new Capture();
  #storageRefused = false;

  home() {
    return new URL(".", location.href).href;
  }

  room() {
    return new URLSearchParams(location.search).get("room") ?? "";
  }

  focused() {
    return document.hasFocus() && !document.hidden;
  }

  /** `navigator.clipboard` would need HTTPS, and answers too late to say whether it worked. @param {string} text */
  copy(text) {
    typing.value = text;
    typing.select();
    const copied = document.execCommand("copy");
    typing.value = "";
    return copied;
  }

  /** @param {string} text */
  warn(text) {
    console.warn("%s", text);
  }

  /** @param {StorageName} storage */
  stored(storage) {
    try {
      return Object.entries(window[storage]).map(([name, text]) => ({ name, text }));
    } catch {
      return []; // The player has blocked it, and is told when there is something to save.
    }
  }

  /**
   * @param {StorageName} storage
   * @param {string} name
   * @param {string | null} text
   */
  store(storage, name, text) {
    try {
      if (text === null) window[storage].removeItem(name);
      else window[storage].setItem(name, text);
    } catch {
      if (!this.#storageRefused) notify("This browser lets the page save nothing, so a reload forgets you.");
      this.#storageRefused = true;
    }
  }
}
