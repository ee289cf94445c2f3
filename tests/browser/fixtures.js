import { test as base, expect } from "@playwright/test";

import { Player } from "./player.js";
import { Display, NativeGame, Server } from "./programs.js";

export const test = base.extend({
  /** Every test fails on a fault in its page, unless it takes the fault as expected. */
  player: async ({ page }, use) => {
    const player = new Player(page);
    await use(player);
    expect(player.faults).toEqual([]);
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  programs: async ({}, use, info) => {
    const started = [];
    const home = () => info.outputPath(`program-${started.length}`);
    const keep = (program) => started[started.push(program) - 1];
    await use({
      async server(...flags) {
        const server = keep(new Server(flags, home()));
        await server.open();
        return server;
      },
      async nativeGame(...flags) {
        const [, display] = await keep(new Display()).printed(/(\d+)\n/);
        return keep(new NativeGame(flags, home(), display));
      },
    });
    for (const program of started.reverse()) await program.stop();
  },
});

export { expect };
