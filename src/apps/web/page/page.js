// Checks the browser, loads the game, and keeps it stepping.

import { downloadGame } from "./download.js";
import { canvas, cover, uncover } from "./elements.js";
import { Host } from "./host.js";
import { prepareSound } from "./sound.js";

const tooOld = {
  heading: "This browser is too old for Shackle",
  detail: "It needs WebAssembly with exceptions. Update the browser, or turn WebAssembly on.",
};

/** @param {unknown} failure */
function describe(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  return context !== null;
}

/** On a phone or tablet, waits for a sign of something to play with. */
async function awaitControls() {
  if (!matchMedia("(any-pointer: coarse)").matches || matchMedia("(any-pointer: fine)").matches) return;
  cover({
    heading: "Shackle needs a keyboard or a gamepad",
    detail: "It has no touch controls. Connect one and press a button on it, or open this link on a computer.",
  });
  await new Promise((resolve) => {
    for (const sign of ["keydown", "gamepadconnected"]) addEventListener(sign, resolve, { once: true });
  });
}

async function loadGame() {
  const showProgress = (/** @type {number} */ fraction) => cover({ detail: "Loading the game", fraction });
  showProgress(0);
  const [{ default: link }, compiled] = await Promise.all([import("./shackle.js"), downloadGame(showProgress)]);
  const module = await link({
    host: new Host(),
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(compiled, imports).then(receive, crash);
      return {};
    },
  });
  return new module.Game();
}

let crashed = false;

/** @param {unknown} failure */
function crash(failure) {
  crashed = true;
  document.exitPointerLock();
  const detail = `Trying again keeps your place. (${describe(failure)})`;
  cover({ heading: "The game has stopped", detail, retry: true });
  console.error(failure);
}

/** Nothing more runs after the game has once failed. @param {() => void} action */
function guarded(action) {
  return () => {
    try {
      if (!crashed) action();
    } catch (failure) {
      crash(failure);
    }
  };
}

/** @param {import("./shackle.js").Game} game */
function run(game) {
  const start = guarded(() => {
    const refusal = game.start();
    if (refusal) throw new Error(refusal);
    game.step(true);
    uncover();
  });
  const stop = guarded(() => game.stop());
  const draw = guarded(() => game.step(true));

  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    draw();
  });
  new Worker("ticker.js").onmessage = guarded(() => {
    if (document.hidden) game.step(false);
  });

  addEventListener("pagehide", stop);
  addEventListener("pageshow", (event) => event.persisted && start());
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // This asks for it back.
    stop();
    cover({ heading: "The browser has reset its graphics", detail: "Play goes on when they are back.", retry: true });
  });
  canvas.addEventListener("webglcontextrestored", start);
  start();
}

async function main() {
  if (typeof WebAssembly === "undefined") return cover(tooOld);
  if (!hasWebGl2()) {
    return cover({
      heading: "Shackle needs WebGL 2",
      detail: "This browser does not offer it. Turn on graphics acceleration in its settings, or try another browser.",
      retry: true,
    });
  }
  await awaitControls();
  prepareSound();
  try {
    const game = await loadGame();
    window.shackle = { inspect: () => game.inspect() };
    run(game);
  } catch (failure) {
    if (failure instanceof WebAssembly.CompileError) return cover(tooOld);
    cover({
      heading: "The server did not send the game",
      detail: `Check your connection, and that the host's server is still running. (${describe(failure)})`,
      retry: true,
    });
  }
}

void main();
