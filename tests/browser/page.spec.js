// What the page does around the game.

import { execFileSync } from "node:child_process";

import { expect, test } from "./fixtures.js";
import { metresBetween, until } from "./player.js";

const course = ["--mode", "course"];

function canvasSize(page) {
  return page.locator("#canvas").evaluate((canvas) => [canvas.width, canvas.height]);
}

test("it loads 3 MB at most, from its own server, and shows how far it has come", async ({ player, programs }) => {
  const { page } = player;
  const server = await programs.server(...course);
  const requests = [];
  page.context().on("request", (request) => requests.push(request));
  await page.addInitScript(() => {
    window.fractions = [];
    new MutationObserver(([{ target }]) => window.fractions.push(target.value)).observe(document, {
      subtree: true,
      attributeFilter: ["value"],
    });
  });
  await player.open(server.link);

  expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(server.link))).toEqual([]);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  console.log(`The download is ${bytes} bytes.`);
  expect(bytes).toBeGreaterThan(500_000);
  expect(bytes).toBeLessThanOrEqual(3_000_000);
  const fractions = await page.evaluate(() => window.fractions);
  expect(fractions.some((fraction) => fraction > 0 && fraction < 1)).toBe(true);
  expect(fractions.at(-1)).toBe(1);
});

test.describe("on a dense display", () => {
  test.use({ viewport: { width: 400, height: 240 }, deviceScaleFactor: 2 });

  test("it follows the window, goes full screen, and keeps its settings", async ({ player, programs }) => {
    const { page } = player;
    const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
    await player.openMenu((await programs.server(...course)).link, "Kept");
    expect(await canvasSize(page)).toEqual([800, 480]);
    await page.setViewportSize({ width: 360, height: 200 });
    await until(() => canvasSize(page)).toEqual([720, 400]);

    await player.click("Settings");
    await player.click("display");
    await player.click("Full screen");
    await until(isFull).toBe(true);
    await page.evaluate(() => document.exitFullscreen());
    await player.click("Full screen");
    await until(isFull).toBe(true);

    await page.reload();
    await player.reaches("welcome");
    await player.click("Kept");
    await until(isFull).toBe(true);

    await test.step("the Escape that pauses ends full screen only until play goes on", async () => {
      await player.press("Enter");
      await player.reaches("match");
      await page.mouse.click(100, 100);
      await until(() => page.evaluate(() => document.pointerLockElement?.id)).toBe("canvas");
      await page.evaluate(() => Promise.all([document.exitFullscreen(), document.exitPointerLock()]));
      await player.reaches("pause");
      await player.click("Resume");
      await until(isFull).toBe(true);
    });
  });
});

test("it plays on through a lost context and a hidden tab, with sound and a gamepad", async ({ player, programs }) => {
  const { page } = player;
  const server = await programs.server(...course);
  await page.addInitScript(() => {
    // A headless browser has no gamepads and never hides a tab, so these stand in for both.
    window.pad = { index: 0, id: "Pad", mapping: "standard", connected: true, timestamp: 0, axes: [0, 0, 0, 0] };
    window.pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    navigator.getGamepads = () => [window.pad];
    let hidden = false;
    const waiting = [];
    const requestFrame = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => (hidden ? waiting.push(frame) : requestFrame(frame));
    Object.defineProperty(document, "hidden", { get: () => hidden });
    window.hide = (hides) => {
      hidden = hides;
      waiting.splice(0).forEach((frame) => window.requestAnimationFrame(frame));
    };
    // Hears whatever is connected to the speakers.
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) connect.call(this, (window.ear = this.context.createAnalyser()));
      return connect.call(this, to);
    };
  });
  const loudness = () =>
    page.evaluate(() => {
      const samples = new Float32Array(window.ear.fftSize);
      window.ear.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  await player.join(server.link, "Pat");
  await player.reaches("match");
  await until(loudness).toBeGreaterThan(0.01);
  await until(() => server.sighting("Pat")).toBeDefined();
  const { match, seat, pos } = server.sighting("Pat");

  await test.step("a gamepad", async () => {
    await page.evaluate(() => (window.pad.axes[1] = -1));
    await until(() => metresBetween(pos, server.sighting("Pat").pos)).toBeGreaterThan(1.5);
    await page.evaluate(() => (window.pad.axes[1] = 0));
    await page.evaluate(() => (window.pad.buttons[9] = { pressed: true, value: 1 }));
    await player.reaches("pause");
    await page.evaluate(() => (window.pad.connected = false));
    await player.click("Resume");
    await player.reaches("match");
  });

  await test.step("a hidden tab", async () => {
    await page.evaluate(() => window.hide(true));
    await player.reaches("pause");
    await page.evaluate(() => window.hide(false));
    await player.click("Resume");
    await player.moves(server, "Pat", "KeyS");
  });

  await test.step("a lost context", async () => {
    const loser = await page.evaluateHandle(() =>
      document.querySelector("#canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
    );
    await loser.evaluate((extension) => extension.loseContext());
    await expect(page.getByText("reset its graphics")).toBeVisible();
    await loser.evaluate((extension) => extension.restoreContext());
    await player.reaches("match");
    await expect(page.locator("#veil")).toBeHidden();
    await player.moves(server, "Pat", "KeyW");
    expect(server.sighting("Pat")).toMatchObject({ match, seat });
    await until(loudness).toBeGreaterThan(0.01);
  });
});

test.describe("with a certificate that nobody has signed", () => {
  test.use({ ignoreHTTPSErrors: true });

  test("it plays over HTTPS under a path prefix", async ({ player, programs }, info) => {
    const [certificate, key] = [info.outputPath("cert.pem"), info.outputPath("key.pem")];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=lan.test".split(" ");
    execFileSync("openssl", [...request, "-out", certificate, "-keyout", key], { stdio: "pipe" });
    const tls = ["--tls-cert", certificate, "--tls-key", key];
    const server = await programs.server(...course, ...tls, "--path-prefix", "/games/shackle");
    await player.join(`${server.link}games/shackle`, "Sam");
    expect(player.page.url()).toBe(`https://lan.test:${server.port}/games/shackle/`);
    await player.reaches("match");
    await player.moves(server, "Sam", "KeyW");
  });
});
