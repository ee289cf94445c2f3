// The native programs, run for real on loopback and watched through their output.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const release = join(root, "build/release");

export class Program {
  output = "";
  errors = "";

  constructor(command, flags, environment = {}) {
    this.child = spawn(command, flags, { env: { PATH: process.env.PATH, ...environment } });
    this.ended = once(this.child, "close");
    this.child.stdout.on("data", (text) => (this.output += text));
    this.child.stderr.on("data", (text) => (this.errors += text));
  }

  async printed(pattern) {
    while (!pattern.test(this.output)) {
      const ended = await Promise.race([once(this.child.stdout, "data").then(() => false), this.ended]);
      if (ended) throw new Error(`${this.child.spawnfile} ended: ${this.errors}`);
    }
    return pattern.exec(this.output);
  }

  async stop(signal = "SIGINT") {
    this.child.kill(signal);
    await this.ended;
  }
}

/** One of ours, with a home of its own and an event log. */
class OwnProgram extends Program {
  constructor(name, flags, home, environment = {}) {
    mkdirSync(home, { recursive: true });
    const log = join(home, "events.jsonl");
    writeFileSync(log, "");
    super(join(release, "bin", name), ["--events", log, ...flags], {
      HOME: home,
      XDG_CACHE_HOME: join(release, "cache"),
      ALSOFT_DRIVERS: "null",
      ...environment,
    });
    this.log = log;
  }

  /** The events so far that have all of these fields' values. */
  events(fields) {
    const lines = readFileSync(this.log, "utf8").split("\n").slice(0, -1);
    const wanted = Object.entries(fields);
    return lines.map((line) => JSON.parse(line)).filter((event) => wanted.every(([key, is]) => event[key] === is));
  }
}

export class Server extends OwnProgram {
  constructor(flags, home) {
    super("shackle-server", ["--bind", "127.0.0.1", "--port", "0", "--seed", "1", ...flags], home);
  }

  async open() {
    this.port = (await this.printed(/Listening on 127\.0\.0\.1:(\d+)/))[1];
    this.link = `http://lan.test:${this.port}/`;
  }

  /** The last that the server has said of where a player is. */
  sighting(actor) {
    return this.events({ type: "actor", actor }).at(-1);
  }
}

export class Display extends Program {
  constructor() {
    super("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "160x120x24"]);
  }
}

export class NativeGame extends OwnProgram {
  constructor(flags, home, display) {
    super("shackle", ["--size", "160x120", ...flags], home, { DISPLAY: `:${display}`, LP_NUM_THREADS: "0" });
  }
}
