import { canvas } from "./elements.js";

/** Pointer lock and full screen. A browser grants them only in answer to the player, so each press asks again. */
export class Capture {
  #wantsLock = false;
  #wantsFullScreen = false;
  #leftFullScreen = false;

  constructor() {
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("mousedown", () => this.#ask());
    addEventListener("keydown", (event) => {
      if (event.code !== "Escape" && !event.repeat) this.#ask();
    });
    document.addEventListener("pointerlockchange", () => {
      if (this.pointerLocked() && !this.#wantsLock) document.exitPointerLock();
    });
    document.addEventListener("fullscreenchange", () => {
      if (document.fullscreenElement) {
        // Where this is offered, Escape pauses without ending full screen, and holding it does that.
        navigator.keyboard?.lock?.(["Escape"]).catch(() => {});
      } else {
        this.#leftFullScreen = this.#wantsFullScreen;
        this.#wantsFullScreen = false;
      }
    });
  }

  /** @param {boolean} wanted */
  wantPointerLock(wanted) {
    this.#wantsLock = wanted;
    if (wanted) void this.#lock();
    else if (this.pointerLocked()) document.exitPointerLock();
  }

  /** @param {boolean} wanted */
  wantFullScreen(wanted) {
    if (wanted === this.#wantsFullScreen) return;
    this.#wantsFullScreen = wanted;
    if (wanted) this.#ask();
    else if (document.fullscreenElement) void document.exitFullscreen();
  }

  pointerLocked() {
    return document.pointerLockElement === canvas;
  }

  /** @param {boolean} shown */
  showCursor(shown) {
    canvas.style.cursor = shown ? "" : "none";
  }

  takeFullScreenExit() {
    const left = this.#leftFullScreen;
    this.#leftFullScreen = false;
    return left;
  }

  #ask() {
    // The lock goes first, because full screen uses up the press.
    if (this.#wantsLock) void this.#lock();
    if (this.#wantsFullScreen && !document.fullscreenElement && document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => {});
  }

  async #lock() {
    if (this.pointerLocked()) return;
    try {
      // The mouse's own counts, as the native game has them, on the systems that can give those.
      await canvas.requestPointerLock({ unadjustedMovement: true });
    } catch (refusal) {
      if (refusal instanceof DOMException && refusal.name === "NotSupportedError")
        await canvas.requestPointerLock().catch(() => {});
    }
  }
}
