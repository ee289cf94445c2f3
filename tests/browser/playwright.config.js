import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

import { root } from "./programs.js";

const chromium =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

export default defineConfig({
  outputDir: join(root, "build/web/browser-tests"),
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  // One page that draws in software already takes two cores. No test depends on how long anything takes.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 90_000 },
  use: {
    viewport: { width: 640, height: 360 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium,
      env: { ...process.env, EGL_PLATFORM: "surfaceless" },
      args: [
        // Mesa draws four times as fast as Chromium's own SwiftShader.
        "--use-angle=gl-egl",
        "--ignore-gpu-blocklist",
        "--enable-gpu",
        // A page from localhost has the rights of HTTPS, and one from lan.test does not. No other name resolves.
        "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-quic",
      ],
    },
  },
});
