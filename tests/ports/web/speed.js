// Prints how fast the page starts and draws.
const fs = require("node:fs");
const { Visit, fromDisk, hedgehop, launch, linkTo, pageFile } = require("./visit");

const STARTS = 5;
const FRAMES = 200;
const REST_MILLISECONDS = 3000;

const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];

function report(what, figure, unit, target) {
  console.log(`${what.padEnd(70)}${figure.toFixed(1).padStart(8)} ${unit.padEnd(7)}(at most ${target})`);
}

async function timeStart(browser) {
  const times = [];
  for (let i = 0; i < STARTS; i++) {
    const visit = await Visit.start(browser, fromDisk, { isTimed: true });
    times.push(await visit.tab.evaluate("drawn[0].at"));
    await visit.end();
  }
  report(`First frame, median of ${STARTS}`, percentile(times, 0.5), "ms", 2000);
}

/** A frame's time runs from the browser's call until the pixels are on the canvas. */
async function timeFrames(visit, what, act) {
  await visit.tab.evaluate("drawn.length = 0");
  for (let i = 0; (await visit.tab.evaluate("drawn.length")) < FRAMES; i++) await act(i);
  const times = await visit.tab.evaluate("drawn.map((frame) => frame.took)");
  report(`${what}: 95th percentile (median ${percentile(times, 0.5).toFixed(1)})`, percentile(times, 0.95), "ms", 16);
}

async function timeCase(browser, kind, deviceScaleFactor) {
  const text = hedgehop(["generate", kind, "--size", "200x200", "--seed", "1"]);
  const visit = await Visit.start(browser, fromDisk + linkTo(text), { deviceScaleFactor, isTimed: true });
  const { mouse } = visit.tab;
  const name = `200 x 200 ${kind}, ratio ${deviceScaleFactor}`;
  await visit.find("watch.play");
  await timeFrames(visit, `${name}, whole`, (i) => mouse.move(400 + (i % 200), 400));
  for (let i = 0; i < 6; i++) await visit.press("+");
  await mouse.down();
  await timeFrames(visit, `${name}, panning`, (i) => mouse.move(500 + 200 * Math.cos(i / 9), 400 + 200 * Math.sin(i / 9)));
  await mouse.up();
  await visit.end();
}

async function countAtRest(browser) {
  const visit = await Visit.start(browser, fromDisk + linkTo(hedgehop(["generate", "maze", "--seed", "1"])));
  await visit.click("mode.edit");
  await visit.tab.mouse.move(500, 400);
  await visit.tab.waitForTimeout(REST_MILLISECONDS);
  await visit.tab.evaluate("drawn.length = 0");
  await visit.tab.waitForTimeout(REST_MILLISECONDS);
  report(`At rest for ${REST_MILLISECONDS / 1000} s`, await visit.tab.evaluate("drawn.length"), "frames", 0);
  await visit.end();
}

async function main() {
  const browser = await launch();
  try {
    report("Size", fs.statSync(pageFile).size / (1 << 20), "MiB", 6);
    await timeStart(browser);
    for (const ratio of [1, 2]) for (const kind of ["platform", "maze"]) await timeCase(browser, kind, ratio);
    await countAtRest(browser);
  } finally {
    await browser.close();
  }
}

main();
