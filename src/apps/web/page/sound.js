// Emscripten's OpenAL makes an AudioContext of its own. This gives it one that does not clip, and that starts at
// whichever press the browser first accepts.

export function prepareSound() {
  if (typeof AudioContext === "undefined") return;
  /** @type {AudioContext | undefined} */
  let current;

  globalThis.AudioContext = class extends AudioContext {
    /** @type {AudioNode} */
    #limiter = new DynamicsCompressorNode(this, { threshold: -3, knee: 0, ratio: 20, attack: 0.001, release: 0.2 });

    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      this.#limiter.connect(super.destination);
      // OpenAL never closes the one of a game that has stopped.
      void current?.close();
      current = this;
    }

    get destination() {
      return /** @type {AudioDestinationNode} */ (this.#limiter);
    }
  };

  for (const press of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(press, () => {
      if (current?.state === "suspended") void current.resume();
    });
  }
}
