// What the page says when something that it needs is missing.

import { expect, test } from "./fixtures.js";

const course = ["--mode", "course"];

test("without WebGL 2", async ({ player: { page }, programs }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto((await programs.server(...course)).link);
  await expect(page.getByRole("alert")).toHaveText(/needs WebGL 2/);
});

test("without a server, during the download or after it", async ({ player, programs }) => {
  const { page } = player;
  const server = await programs.server(...course);
  await page.route("**/shackle.wasm", (route) => route.abort(), { times: 1 });
  await page.goto(server.link);
  await expect(page.getByRole("alert")).toHaveText(/server did not send the game/);
  await page.getByRole("button", { name: "Try again" }).click();
  await player.reaches("welcome");

  await server.stop();
  await player.enter("Late");
  await player.reaches("error");
  expect((await player.texts()).join(" ")).toMatch(/no answer from http:\/\/lan\.test/i);
  // The browser itself logs each failed connection.
  player.faults = player.faults.filter((fault) => !fault.includes("net::ERR_"));
});

test.describe("on a phone", () => {
  test.use({ isMobile: true, hasTouch: true });

  test("without a keyboard or a gamepad, until there is one", async ({ player, programs }) => {
    await player.page.goto((await programs.server(...course)).link);
    await expect(player.page.getByRole("alert")).toHaveText(/needs a keyboard or a gamepad/);
    await player.page.keyboard.press("Space");
    await player.reaches("welcome");
  });
});

test("without storage", async ({ player, programs }) => {
  await player.page.addInitScript(() => {
    for (const storage of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await player.openMenu((await programs.server(...course)).link, "Guest");
  await expect(player.page.getByRole("status")).toHaveText(/save nothing/);
});
