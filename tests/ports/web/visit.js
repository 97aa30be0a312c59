// A user's visit to dist/hedgehop.html, in Chromium.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const root = path.resolve(__dirname, "../../..");
const pageFile = path.join(root, "dist/hedgehop.html");
const fromDisk = pathToFileURL(pageFile).href;
const PATIENCE = 1000 * (process.env.PATIENCE_SECONDS ?? 120);

const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM,
    timeout: PATIENCE,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  });

/** What the desktop program prints. */
const hedgehop = (words, input) =>
  execFileSync(path.join(root, "build/src/hedgehop"), words, { input, stdio: "pipe", encoding: "utf8", maxBuffer: 1 << 26 });

const linkTo = (text) => "#text=" + encodeURIComponent(text);

/** Runs in the page: notes when each frame is shown, and how long it took. */
function countFrames() {
  window.drawn = [];
  let shown = 0;
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...rest) {
    put.apply(this, rest);
    shown++;
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (step) =>
    request((time) => {
      const before = shown;
      const start = performance.now();
      step(time);
      if (shown > before) drawn.push({ at: performance.now(), took: performance.now() - start });
    });
}

/** Runs in the page: keeps each line that a frame shows, as a notice may go before a test looks. */
function keepLines() {
  window.linesShown = new Set();
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (step) =>
    request((time) => {
      step(time);
      for (const line of page.inspect()?.text.split("\n") ?? []) linesShown.add(line);
    });
}

/**
 * Runs in the page: background work has a turn only when the test gives it one. The clock moves
 * only then, and so fast that the turn ends at the work's first report.
 */
function rationTurns() {
  let time = 0, tick = 0, waiting = null;
  performance.now = () => (time += tick);
  window.MessageChannel = class {
    port1 = (waiting = {});
    port2 = { postMessage: () => (waiting = this.port1) };
  };
  window.giveTurns = (most) => {
    let given = 0;
    for (tick = 6; given < most && waiting; given++) {
      const port = waiting;
      waiting = null;
      port.onmessage();
    }
    tick = 0;
    return given;
  };
}

class Visit {
  static async start(browser, address, { prepare, isTimed, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(countFrames);
    if (!isTimed) await context.addInitScript(keepLines);
    if (prepare) await context.addInitScript(prepare);
    return Visit.inNewTab(context, address);
  }

  static async inNewTab(context, address) {
    const visit = new Visit();
    const tab = await context.newPage();
    Object.assign(visit, { context, tab, faults: [] });
    tab.on("pageerror", (error) => visit.faults.push(error.stack));
    // A request that the page's own policy blocks is reported here.
    tab.on("console", (message) => message.type() === "error" && visit.faults.push(message.text()));
    tab.on("request", (request) => {
      const isOwn = request.url().split("#")[0] === address.split("#")[0] || /^(data|blob):/.test(request.url());
      if (!isOwn) visit.faults.push("a request for " + request.url());
    });
    await tab.goto(address);
    await visit.until(() => tab.evaluate("drawn.length"), "the first frame");
    return visit;
  }

  async end() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
  }

  inspect(name) {
    return this.tab.evaluate((name) => page.inspect(name) ?? { text: "" }, name);
  }

  async until(condition, what) {
    for (const deadline = Date.now() + PATIENCE; ; await this.tab.waitForTimeout(40)) {
      const result = await condition();
      if (result) return result;
      assert.deepEqual(this.faults, []);
      if (Date.now() > deadline) assert.fail(`Waited for ${what}, but saw:\n${(await this.inspect()).text}`);
    }
  }

  sees(text) {
    return this.until(async () => (await this.inspect()).text.includes(text), `"${text}"`);
  }

  /** For a notice, which need not be on show still. */
  isTold(text) {
    const wasShown = (text) => [...linesShown].some((line) => line.includes(text));
    return this.until(() => this.tab.evaluate(wasShown, text), `the notice "${text}"`);
  }

  /** With rationTurns(): returns how many of them the work took. */
  giveTurns(most) {
    return this.tab.evaluate((most) => giveTurns(most), most);
  }

  async hides(text) {
    await this.until(async () => !(await this.inspect()).text.includes(text), `the end of "${text}"`);
  }

  hasTitle(title) {
    return this.until(async () => (await this.tab.title()) === title, `the title "${title}"`);
  }

  nextFrame() {
    return this.tab.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
  }

  /** The middle of the widget with this label or id. */
  find(name) {
    return this.until(async () => {
      const { x, y } = await this.inspect(name);
      return x !== undefined && { x, y };
    }, `the widget "${name}"`);
  }

  async click(...names) {
    for (const name of names) {
      // What the last step changed may move the widget, once it is drawn.
      await this.nextFrame();
      const { x, y } = await this.find(name);
      await this.tab.mouse.click(x, y);
    }
  }

  async tap(...names) {
    for (const name of names) {
      await this.nextFrame();
      const { x, y } = await this.find(name);
      await this.touch([[x, y]]);
    }
  }

  press(key) {
    return this.tab.keyboard.press(key);
  }

  /** Points at a place on the board, and returns the cell that the status line names. */
  async cellAt(x, y) {
    await this.tab.mouse.move(x, y);
    await this.nextFrame();
    const found = /^\((\d+),(\d+)\) · /m.exec((await this.inspect()).text);
    return found && { x: Number(found[1]), y: Number(found[2]) };
  }

  async choose(button, name, contents) {
    const [chooser] = await Promise.all([this.tab.waitForEvent("filechooser"), this.click(button)]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  async download(act) {
    const [download] = await Promise.all([this.tab.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }

  async clipboard() {
    await this.context.grantPermissions(["clipboard-read"]);
    return this.tab.evaluate("navigator.clipboard.readText()");
  }

  async setClipboard(text) {
    await this.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.tab.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  /** Each step lists where the fingers are. They go down at the first, and up after the last. */
  async touch(...steps) {
    const session = await this.context.newCDPSession(this.tab);
    for (const [index, fingers] of [...steps, []].entries()) {
      const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.detach();
  }
}

module.exports = { Visit, fromDisk, hedgehop, launch, linkTo, pageFile, rationTurns, root };
