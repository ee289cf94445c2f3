// Playing alone, in a private room on the page's server.

import { expect, test } from "./fixtures.js";
import { until } from "./player.js";

const name = "Solo";

async function pause(player, server) {
  await player.press("Escape");
  await player.reaches("pause");
  return restingTick(player, server);
}

/** Waits until a second goes by without the server telling of the player, which it does five times in each. */
async function restingTick(player, server) {
  await until(async () => {
    const { tick } = server.sighting(name);
    await player.page.waitForTimeout(1000);
    return server.sighting(name).tick - tick;
  }).toBe(0);
  return server.sighting(name).tick;
}

test("Play opens a room that stands still for a pause and for a reload", async ({ player, programs }) => {
  const server = await programs.server("--mode", "course");
  await player.openMenu(server.link, name);
  await player.click("Play");
  await player.reaches("match");
  await until(() => server.sighting(name)).toBeDefined();
  const { room, match, seat } = server.sighting(name);
  expect(server.events({ type: "flight", room })).toHaveLength(1);

  const tick = await pause(player, server);
  await player.page.reload();
  await player.reaches("pause");
  expect((await restingTick(player, server)) - tick).toBeLessThan(120);
  await player.click("Resume");
  await until(() => server.sighting(name).tick).toBeGreaterThan(tick + 120);
  expect(server.sighting(name)).toMatchObject({ room, match, seat });
});

test("every other game is played from the menu", async ({ player, programs }) => {
  const server = await programs.server("--mode", "course");
  await player.openMenu(server.link, name);
  for (const title of ["Chained", "Factory", "Race", "Training"]) {
    await test.step(title, async () => {
      const lastRoom = server.sighting(name)?.room;
      await player.click(title);
      await player.reaches("game");
      await player.click("Play");
      await player.reaches("match");
      await until(() => server.sighting(name)?.room).not.toBe(lastRoom);
      // Enter gets past a dialogue, and chooses a turret or a character.
      await player.moves(server, name, "KeyW", () => player.press("Enter"));
      await pause(player, server);
      await player.click(/^Leave/);
      await player.reaches("menu");
    });
  }
});
