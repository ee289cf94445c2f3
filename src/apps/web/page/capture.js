import { canvas } from "./elements.js";

/** One Escape ends both pointer lock and full screen, and word of the second may come this much later. */
const sameEscapeMs = 1500;

/** Pointer lock and full screen. A browser grants them only in answer to the player, so each press asks again. */
export class Capture {
  #wantsLock = false;
  #wantsFullScreen = false;
  #leftFullScreen = false;
  #playing = false;
  #stoppedPlayingMs = -Infinity;
  #hasRawMotion = true;

  constructor() {
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("mousedown", () => void this.#ask());
    addEventListener("keydown", (event) => {
      if (event.code !== "Escape" && !event.repeat) void this.#ask();
    });
    document.addEventListener("pointerlockchange", () => {
      if (this.pointerLocked() && !this.#wantsLock) document.exitPointerLock();
    });
    document.addEventListener("fullscreenchange", () => {
      if (document.fullscreenElement) {
        // Where this is offered, Escape pauses without ending full screen, and holding it does that.
        navigator.keyboard?.lock?.(["Escape"]).catch(() => {});
      } else if (!this.#playing && performance.now() - this.#stoppedPlayingMs > sameEscapeMs) {
        // In play, Escape was meant only to pause.
        this.#leftFullScreen = this.#wantsFullScreen;
        this.#wantsFullScreen = false;
      }
    });
  }

  /**
   * @param {boolean} locked
   * @param {boolean} shown The cursor is, in menus and not in play.
   */
  wantPointer(locked, shown) {
    if (this.#playing) this.#stoppedPlayingMs = performance.now();
    this.#playing = !shown;
    canvas.style.cursor = shown || locked ? "" : "none";
    this.#wantsLock = locked;
    if (locked) void this.#lock();
    else if (this.pointerLocked()) document.exitPointerLock();
  }

  /** @param {boolean} wanted */
  wantFullScreen(wanted) {
    if (wanted === this.#wantsFullScreen) return;
    this.#wantsFullScreen = wanted;
    if (wanted) void this.#ask();
    else if (document.fullscreenElement) void document.exitFullscreen();
  }

  pointerLocked() {
    return document.pointerLockElement === canvas;
  }

  takeFullScreenExit() {
    const left = this.#leftFullScreen;
    this.#leftFullScreen = false;
    return left;
  }

  async #ask() {
    // The lock goes first, because full screen uses up the press.
    if (this.#wantsLock) await this.#lock();
    if (this.#wantsFullScreen && !document.fullscreenElement && document.fullscreenEnabled)
      await document.documentElement.requestFullscreen().catch(() => {});
  }

  /** @returns {Promise<void>} */
  async #lock() {
    if (this.pointerLocked()) return;
    try {
      // The mouse's own counts, as the native game has them, on the systems that can give those.
      await canvas.requestPointerLock({ unadjustedMovement: this.#hasRawMotion });
    } catch (refusal) {
      if (!this.#hasRawMotion || !(refusal instanceof DOMException && refusal.name === "NotSupportedError")) return;
      this.#hasRawMotion = false;
      await this.#lock();
    }
  }
}
