// Playing with others.

import { expect, test } from "./fixtures.js";
import { Player, until } from "./player.js";

const longLobby = ["--set", "match.lobby_seconds=600"];
const armedOnTheGround = ["--set", "flight.enabled=false", "--set", 'loot.starting_items=["pistol"]'];

test("a link leads to a native player's room, to move, shoot, reload and carry on", async ({ player, programs }) => {
  const server = await programs.server("--players", "2", ...longLobby, ...armedOnTheGround);
  const native = await programs.nativeGame("--connect", `127.0.0.1:${server.port}`, "--name", "Nat");
  await until(() => native.events({ screen: "lobby" })).not.toEqual([]);

  await player.join(server.link, "Zoë");
  await player.reaches("match");
  await player.moves(server, "Zoë", "KeyW");
  const { room, match, seat, yaw } = server.sighting("Zoë");
  expect(server.sighting("Nat").room).toBe(room);

  await test.step("a click captures the mouse, which then aims and fires", async () => {
    await player.page.mouse.click(300, 180);
    await until(() => player.page.evaluate(() => document.pointerLockElement?.id)).toBe("canvas");
    await player.page.mouse.move(400, 180, { steps: 4 });
    await until(() => server.sighting("Zoë").yaw).not.toBe(yaw);
    await until(async () => {
      await player.page.mouse.down();
      await player.page.mouse.up();
      return server.events({ type: "shot", actor: "Zoë", weapon: "pistol" }).length;
    }).toBeGreaterThan(0);
  });

  await test.step("a reload comes back to the same character", async () => {
    await player.page.reload();
    await player.reaches("match");
    const { tick } = server.sighting("Nat");
    await until(() => server.sighting("Zoë").tick).toBeGreaterThan(tick);
    expect(server.sighting("Zoë")).toMatchObject({ room, match, seat });
    await player.moves(server, "Zoë", "KeyS");
  });

  await test.step("losing the pointer, as Escape does, opens the menu", async () => {
    await player.page.mouse.click(300, 180);
    await until(() => player.page.evaluate(() => document.pointerLockElement?.id)).toBe("canvas");
    await player.page.evaluate(() => document.exitPointerLock());
    await player.reaches("pause");
  });
});

test("a copied link brings a friend to that room, where HTML stays text", async ({ player, programs, context }) => {
  const name = "<img src=x>";
  const line = "<script>alert(1)</script><img src=x onerror=alert(2)>";
  const server = await programs.server("--mode", "course");
  await player.openMenu(server.link, name);
  expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
  await player.click("Rooms");
  await player.click("Create a room");
  await player.click("Create");
  await player.reaches("lobby");
  await player.click("Copy link");
  await player.sees(/^Copied$/i);

  const friend = new Player(await context.newPage());
  await friend.page.setContent("<input autofocus>");
  await friend.page.getByRole("textbox").press("Control+V");
  const link = await friend.page.getByRole("textbox").inputValue();
  expect(link).toMatch(new RegExp(`^${server.link}\\?room=[A-Z]{5}$`));

  await friend.open(link);
  await friend.press("Enter");
  await friend.reaches("lobby");
  await friend.sees(link);
  await friend.sees(name);
  await friend.click(/^Say/);
  await friend.enter(line);
  await friend.page.close();
  await player.sees(/<script>alert\(1\)<\/script>/);
  await expect(player.page.locator("img[src=x], body script")).toHaveCount(0);
  expect(friend.faults).toEqual([]);
});
