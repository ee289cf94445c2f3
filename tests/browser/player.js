import { expect } from "@playwright/test";

/** Someone at a page, who reads the game's screen and uses a keyboard and a mouse. */
export class Player {
  /** Console errors, uncaught exceptions, dialogs, and WebGL's complaints, which are only warnings. */
  faults = [];

  constructor(page) {
    this.page = page;
    page.on("console", (message) => {
      if (message.type() === "error" || /WebGL: INVALID|GL_INVALID/.test(message.text()))
        this.faults.push(message.text());
    });
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("dialog", (dialog) => this.faults.push(`a dialog: ${dialog.message()}`));
  }

  sight() {
    return this.page.evaluate(() => window.shackle?.inspect() ?? { screen: "none", captions: [] });
  }

  async texts() {
    return (await this.sight()).captions.map((caption) => caption.text);
  }

  async reaches(screen) {
    await until(async () => (await this.sight()).screen).toBe(screen);
  }

  /** Waits for a line of text to come to rest, and gives it with its place. Of several, it is the topmost drawn. */
  async sees(text) {
    const matches = (caption) => (text instanceof RegExp ? text.test(caption.text) : caption.text === text);
    let last;
    await until(async () => {
      await this.frames(1);
      const { captions } = await this.sight();
      const before = last;
      last = captions.findLast(matches);
      const resting = last && before && Math.hypot(last.x - before.x, last.y - before.y) < 1;
      return resting ? "seen" : `no ${text} among ${JSON.stringify(captions.map((caption) => caption.text))}`;
    }).toBe("seen");
    return last;
  }

  async click(text) {
    const { x, y } = await this.sees(text);
    const density = await this.page.evaluate(() => devicePixelRatio);
    await this.page.mouse.move(x / density, y / density);
    await this.frames(1);
    await this.page.mouse.click(x / density, y / density);
    await this.frames(2);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames(2);
  }

  async enter(text) {
    await this.page.keyboard.type(text);
    await this.press("Enter");
  }

  async frames(count) {
    for (let frame = 0; frame < count; ++frame) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async open(link) {
    await this.page.goto(link);
    await this.reaches("welcome");
  }

  async join(link, name) {
    await this.open(link);
    await this.enter(name);
  }

  async openMenu(link, name) {
    await this.open(link);
    await this.page.keyboard.type(name);
    await this.click("Main menu");
    await this.reaches("menu");
  }

  /** Holds a key until the server has this player a few metres from where they were. */
  async moves(server, name, key, meanwhile = () => {}) {
    await until(() => server.sighting(name)).toBeDefined();
    const from = server.sighting(name).pos;
    await this.page.keyboard.down(key);
    await until(async () => {
      await meanwhile();
      return metresBetween(from, server.sighting(name).pos);
    }).toBeGreaterThan(1.5);
    await this.page.keyboard.up(key);
  }
}

export function until(look) {
  return expect.poll(look, { intervals: [100] });
}

/** On the map. */
export function metresBetween(a, b) {
  return Math.hypot(a[0] - b[0], a[2] - b[2]);
}
