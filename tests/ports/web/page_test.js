// The web page, used as a student or a teacher would.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { Visit, fromDisk, hedgehop, launch, linkTo, pageFile, rationTurns, root } = require("./visit");

const level = fs.readFileSync(path.join(root, "levels/stepping-stones.txt"), "utf8");
const maze = fs.readFileSync(path.join(root, "levels/two-gates.txt"), "utf8");
const room = "7 7\nXXXXXXX\nX     X\nX     X\nX     X\nX     X\nE    GX\nXXXXXXX\n0 0\n";
const walledRoom = room.replace("X     X\nX     X\nX     X\nX", "X     X\nX     X\nX  X  X\nX");
const MIDDLE = [540, 410];

let browser, server, scratch;

before(async () => {
  browser = await launch();
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), "hedgehop-"));
  server = http.createServer((request, response) => fs.createReadStream(pageFile).pipe(response));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
});

after(async () => {
  await browser.close();
  server.close();
  fs.rmSync(scratch, { recursive: true });
});

const fromServer = () => `http://127.0.0.1:${server.address().port}/hedgehop.html`;

function visiting(name, address, options, use) {
  test(name, async () => {
    const visit = await Visit.start(browser, typeof address === "function" ? address() : address, options);
    try {
      await use(visit);
    } finally {
      await visit.end();
    }
  });
}

async function seesAnswer(visit, text, ...options) {
  for (const line of hedgehop(["solve", ...options, "-"], text).trim().split("\n")) await visit.sees(line);
}

async function drawWall(visit) {
  await visit.click("mode.edit");
  assert.deepEqual(await visit.cellAt(...MIDDLE), { x: 3, y: 3 });
  await visit.tab.mouse.click(...MIDDLE);
}

async function saved(visit) {
  await visit.click("Menu", "Save as…");
  return (await visit.download(() => visit.click("Download"))).bytes.toString();
}

/** Returns the kinds of dialog that the browser showed, which are all accepted. */
async function reload(visit) {
  const asked = [];
  const accept = (dialog) => (asked.push(dialog.type()), dialog.accept());
  visit.tab.on("dialog", accept);
  await visit.tab.reload();
  await visit.until(() => visit.tab.evaluate("drawn.length"), "the first frame");
  visit.tab.off("dialog", accept);
  return asked;
}

test("the page is at most 6 MiB", () => assert.ok(fs.statSync(pageFile).size <= 6 << 20));

for (const [place, address] of [["disk", fromDisk], ["a server", fromServer]]) {
  visiting(`from ${place}: open, answer, draw, save, reload`, address, {}, async (visit) => {
    await visit.choose("file.open", "Zoë's room.txt", room);
    await visit.hasTitle("Zoë's room.txt - Hedgehop");
    await seesAnswer(visit, room);
    await drawWall(visit);
    await visit.hasTitle("Zoë's room.txt* - Hedgehop");

    assert.deepEqual(await reload(visit), ["beforeunload"]);
    await visit.sees("the changes to Zoë's room.txt");
    await visit.click("Restore");
    await visit.hasTitle("Zoë's room.txt* - Hedgehop");
    const file = await visit.download(() => visit.press("Control+s"));
    assert.deepEqual([file.name, file.bytes.toString()], ["Zoë's room.txt", walledRoom]);

    assert.deepEqual(await reload(visit), []);
    await visit.click("Menu", "Restore unsaved work…");
    await visit.sees("No earlier window has left unsaved work");
  });
}

visiting("an open tab keeps its recovery copy from another", fromDisk + linkTo(room), {}, async (visit) => {
  await drawWall(visit);
  await visit.until(() => visit.tab.evaluate("localStorage.length"), "the copy");
  const other = await Visit.inNewTab(visit.context, fromDisk);
  await other.click("Menu", "Restore unsaved work…");
  await other.sees("No earlier window has left unsaved work");
});

visiting("the interface's scale survives a reload", fromDisk, {}, async (visit) => {
  const usual = await visit.find("Menu");
  await visit.click("Menu", "Larger interface");
  await visit.isTold("Interface scale: 125%");
  await reload(visit);
  assert.ok(Math.abs((await visit.find("Menu")).x - 1.25 * usual.x) <= 1);
});

function refuseStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

visiting("without storage it says so, and goes on", fromDisk + linkTo(room), { prepare: refuseStorage }, async (visit) => {
  await visit.isTold("refuses the page any storage");
  await drawWall(visit);
  await visit.isTold("No recovery copy can be kept");
  assert.equal(await saved(visit), walledRoom);
});

visiting("Watch, Play and why?", fromDisk + linkTo(level), {}, async (visit) => {
  await seesAnswer(visit, level);
  await visit.click("Hop to the Flag");
  await visit.sees("Hop gets no closer than (5,3)");
  await visit.press("Alt+2");
  await visit.press("ArrowRight");
  await visit.sees("1 move");
});

visiting("Predict hides the answer, and then marks the guess", fromDisk + linkTo(level), {}, async (visit) => {
  await visit.sees("SKIP CF");
  await visit.press("Alt+4");
  await visit.click("Skip to the Cup", "Skip to the Flag");
  assert.doesNotMatch((await visit.inspect()).text, /JUMP T/);
  await visit.click("predict.check");
  await visit.sees("8 of 9 right");
});

visiting("a win is ticked in the gallery after a reload", fromDisk, {}, async (visit) => {
  await visit.click("Play", "A first walk");
  const hasWon = async () => (await visit.inspect()).text.includes("Your best");
  await visit.until(async () => (await visit.press("f"), hasWon()), "a win");
  await reload(visit);
  await visit.sees("1 of 40 won");
});

visiting("what needs programs or folders is not in the menu", fromDisk + linkTo(room), {}, async (visit) => {
  await visit.click("Menu");
  await visit.sees("Compare two rules");
  assert.doesNotMatch((await visit.inspect()).text, /Package|Mark|Quit/);
});

/** Drags files from the desktop onto the page. */
async function drop(visit, data) {
  const session = await visit.context.newCDPSession(visit.tab);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data: { items: [], dragOperationsMask: 1, ...data } });
}

visiting("dropped files and text open", fromDisk, {}, async (visit) => {
  await drop(visit, { files: [path.join(root, "levels/two-gates.txt")] });
  await visit.hasTitle("two-gates.txt - Hedgehop");
  await seesAnswer(visit, maze);
  await drop(visit, { items: [{ mimeType: "text/plain", data: level }] });
  await seesAnswer(visit, level);
});

/** Runs in the page: black squares on white, with a gap for each entrance. */
async function drawMaze([text, type]) {
  const rows = text.split("\n").slice(1, -2);
  const canvas = new OffscreenCanvas(8 * rows[0].length, 8 * rows.length);
  const context = canvas.getContext("2d");
  for (const [y, row] of rows.entries()) {
    for (const [x, tile] of [...row].entries()) {
      context.fillStyle = tile === "X" ? "black" : "white";
      context.fillRect(8 * x, 8 * y, 8, 8);
    }
  }
  return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
}

const pictureOfMaze = async (visit, type) => Buffer.from(await visit.tab.evaluate(drawMaze, [maze, type]));

/** Adds the Exif segment of a camera that was held on its side. */
function turned(jpeg) {
  const exif = "ffe10022" + "457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)]);
}

function exported(text, name, ...options) {
  hedgehop(["export", "-", "-o", path.join(scratch, name), ...options], text);
  return fs.readFileSync(path.join(scratch, name));
}

const pictures = {
  "drawn.png": (visit) => pictureOfMaze(visit, "image/png"),
  "drawn.jpg": async (visit) => turned(await pictureOfMaze(visit, "image/jpeg")),
  "drawn.gif": () => exported(maze, "bare.gif", "--blank", "--bare", "--theme", "print"),
};

for (const [name, make] of Object.entries(pictures)) {
  visiting(`${name} is imported as on the desktop, after half of it is refused`, fromDisk, {}, async (visit) => {
    const bytes = await make(visit);
    await visit.choose("file.open", "half-" + name, bytes.subarray(0, bytes.length / 2));
    await visit.sees("damaged");
    await visit.click("OK");
    await visit.choose("file.open", name, bytes);
    await visit.click("Import");
    await visit.hasTitle("drawn-imported.txt* - Hedgehop");
    assert.equal(await saved(visit), hedgehop(["import", "-", "-o", "-"], bytes));
  });
}

visiting("a file in UTF-16 opens, and one that is no case is named", fromDisk, {}, async (visit) => {
  await visit.choose("file.open", "wide.txt", Buffer.from("\ufeff" + level, "utf16le"));
  await seesAnswer(visit, level);
  await visit.choose("file.open", "letter.txt", "Dear all,\n");
  await visit.sees("letter.txt, line 1");
});

for (const format of ["Text", "JSON", "PNG", "SVG", "GIF"]) {
  visiting(`export as ${format} gives the desktop's file`, fromDisk, {}, async (visit) => {
    const source = path.join(scratch, "room.txt");
    fs.writeFileSync(source, room);
    await visit.choose("file.open", "room.txt", room);
    await visit.click("file.export", format);
    if (format !== "Text" && format !== "JSON") await visit.click("All");
    await visit.click("Export…");
    const file = await visit.download(() => visit.click("Download"));
    const expected = path.join(scratch, file.name);
    hedgehop(["export", source, "-o", expected]);
    if (format === "PNG" || format === "GIF") {
      // Another FreeType draws the caption, so the pixels are only close.
      const apart = await visit.tab.evaluate(comparePictures, [[...file.bytes], [...fs.readFileSync(expected)]]);
      assert.ok(apart < 1, `the channels differ by ${apart} on average`);
    } else {
      assert.equal(file.bytes.toString(), fs.readFileSync(expected, "utf8"));
    }
  });
}

async function comparePictures(pictures) {
  const [one, other] = await Promise.all(
    pictures.map(async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return context.getImageData(0, 0, picture.width, picture.height);
    }),
  );
  if (one.width !== other.width || one.height !== other.height) return 255;
  return one.data.reduce((sum, value, i) => sum + Math.abs(value - other.data[i]), 0) / one.data.length;
}

async function fill(visit, field, text) {
  await visit.click(field);
  await visit.press("Control+a");
  await visit.tab.keyboard.type(text);
}

visiting("a worksheet is the desktop's", fromDisk, {}, async (visit) => {
  await visit.choose("file.open", "two.txt", level + level);
  await visit.click("file.export", "HTML");
  await fill(visit, "export.title", "Zoë's week 3");
  await visit.click("Export…");
  const file = await visit.download(() => visit.click("Download"));
  assert.equal(file.name, "two-worksheet.html");
  assert.equal(file.bytes.toString(), exported(level + level, "sheet.html", "--blank", "--title", "Zoë's week 3").toString());
});

visiting("Generate gives the desktop's case for a seed", fromDisk, {}, async (visit) => {
  await visit.click("generate.open");
  await fill(visit, "Seed", "77");
  await visit.sees("--seed 77");
  const command = /^hedgehop (generate .*)$/m.exec((await visit.inspect()).text)[1];
  await visit.click("Open cases");
  assert.equal(await saved(visit), hedgehop(command.split(" ")));
});

visiting("long work leaves the page alive, and can be cancelled", fromDisk, {}, async (visit) => {
  await visit.click("generate.open");
  for (const [field, text] of [["Width", "199"], ["Height", "199"], ["Cases", "100"]]) await fill(visit, field, text);
  const before = await visit.tab.evaluate("drawn.length");
  await visit.until(async () => (await visit.tab.evaluate("drawn.length")) > before + 10, "frames during the work");
  assert.equal((await visit.inspect("Open cases")).x, undefined);
  await visit.click("Cancel");
  await visit.choose("file.open", "room.txt", room);
  await seesAnswer(visit, room);
});

/** Nothing but ladders, so that every search takes every cell. The Treasure is walled in. */
function largeLevel(side) {
  const rows = Array(side).fill("#".repeat(side));
  rows.splice(0, 2, "T=CF".padEnd(side, "#"), "==".padEnd(side, "#"));
  rows.splice(-2, 2, "hsj".padEnd(side, "#"), "=".repeat(side));
  return `${side} ${side}\n${rows.join("\n")}\n`;
}

const SOME_TURNS = 50;
/** Work that is called off may need a turn for each of its layers. */
const LAST_TURNS = 3;

function rationed(name, use) {
  visiting(name, fromDisk, { prepare: rationTurns }, async (visit) => {
    await visit.giveTurns(1); // or the window would think one overdue, and give it itself
    await use(visit);
  });
}

const finishWork = (visit, text) =>
  visit.until(async () => (await visit.giveTurns(Infinity), (await visit.inspect()).text.includes(text)), `"${text}"`);

rationed("while a large case is solved, clicks are answered and Close stops it", async (visit) => {
  await visit.choose("file.open", "large.txt", largeLevel(1000));
  await visit.sees("Solving…");
  assert.equal(await visit.giveTurns(SOME_TURNS), SOME_TURNS);
  await visit.click("Menu");
  await visit.sees("Copy link");
  await visit.sees("Solving…");
  await visit.click("Close");
  await visit.hasTitle("Hedgehop");
  assert.ok((await visit.giveTurns(Infinity)) <= LAST_TURNS);
});

rationed("Traps on a large level show their progress, and stop when switched off", async (visit) => {
  await visit.choose("file.open", "large.txt", largeLevel(1000));
  await finishWork(visit, "JUMP CF");
  await visit.giveTurns(Infinity);
  await visit.click("show.traps");
  await visit.sees("Finding traps…");
  assert.equal(await visit.giveTurns(SOME_TURNS), SOME_TURNS);
  await visit.click("show.traps");
  await visit.hides("Finding traps…");
  assert.ok((await visit.giveTurns(Infinity)) <= LAST_TURNS);
  await visit.click("show.traps");
  await finishWork(visit, "No traps for");
});

for (const [name, make] of Object.entries(pictures)) {
  rationed(`${name} can be cancelled while it is decoded`, async (visit) => {
    const bytes = await make(visit);
    await visit.choose("file.open", name, bytes);
    await visit.sees("Opening the picture");
    // Each row is reported twice: as the paper is cleared, and as it is decoded.
    const rows = await visit.tab.evaluate(async (bytes) => (await createImageBitmap(new Blob([Uint8Array.from(bytes)]))).height, [...bytes]);
    assert.equal(await visit.giveTurns(rows + SOME_TURNS), rows + SOME_TURNS);
    await visit.click("Cancel");
    await visit.hides("Opening the picture");
    assert.ok((await visit.giveTurns(Infinity)) <= LAST_TURNS);
    await visit.choose("file.open", name, bytes);
    await finishWork(visit, "Read as");
  });
}

rationed("a large drawing can be cancelled while it is imported", async (visit) => {
  const wall = "#".repeat(601) + "\n";
  const drawing = wall + `#${" ".repeat(599)}#\n`.repeat(599) + wall;
  await visit.choose("file.open", "hall.txt", drawing);
  await visit.sees("Importing");
  assert.equal(await visit.giveTurns(SOME_TURNS), SOME_TURNS);
  await visit.click("Cancel");
  await visit.hides("Importing");
  assert.equal(await visit.tab.title(), "Hedgehop");
  await visit.choose("file.open", "hall.txt", drawing);
  await finishWork(visit, "601 × 601");
});

visiting("copy and paste use the real clipboard", fromDisk, {}, async (visit) => {
  await visit.setClipboard(level);
  await visit.context.clearPermissions();
  await visit.press("Control+v");
  await seesAnswer(visit, level);
  await visit.press("Control+c");
  assert.equal(await visit.clipboard(), hedgehop(["solve", "-"], level));
  await visit.setClipboard(maze);
  await visit.click("Menu", "Open the clipboard's text");
  await seesAnswer(visit, maze);
});

visiting("Copy link gives an address that opens the case, with its rules", fromDisk, {}, async (visit) => {
  const rules = "&rules=" + encodeURIComponent(hedgehop(["rules", "left-hand"]));
  await visit.tab.goto(fromDisk + linkTo(room) + rules);
  await drawWall(visit);
  await visit.click("Menu", "Copy link");
  await visit.isTold("Copied a link");
  const link = await visit.clipboard();
  assert.equal(link, await visit.tab.evaluate("location.href"));
  const parts = new URLSearchParams(link.split("#")[1]);
  assert.equal(parts.get("text"), walledRoom);
  assert.deepEqual(JSON.parse(parts.get("rules")).turns, ["left", "ahead", "right", "back"]);

  const other = await Visit.inNewTab(visit.context, link);
  await other.click("Menu", "Copy link");
  assert.equal(await other.clipboard(), link);
  await other.press("Alt+w");
  await other.hasTitle("Hedgehop");
  assert.equal(await other.tab.evaluate("location.hash"), "");
});

visiting("a damaged or oversized link gets a message", fromDisk, {}, async (visit) => {
  const links = {
    "lacks its two hexadecimal digits": linkTo(room).slice(0, -1),
    "expected #text=": "#txt=1",
    "Its text, line": linkTo(room.slice(0, 20)),
    "Its rules": linkTo(room) + "&rules=%7B",
    "the limit is 500000": "#text=" + "X".repeat(500000),
  };
  for (const [message, link] of Object.entries(links)) {
    await visit.tab.goto(fromDisk + link);
    await visit.sees(message);
    await visit.click("OK");
    assert.equal(await visit.tab.title(), "Hedgehop");
  }
});

visiting("it follows the page's size and pixel ratio", fromDisk + linkTo(room), { deviceScaleFactor: 2 }, async (visit) => {
  const hasPixels = (size) =>
    visit.until(() => visit.tab.$eval("canvas", (canvas, size) => `${canvas.width}x${canvas.height}` === size, size), size);
  await hasPixels("2560x1600");
  await drawWall(visit);
  assert.equal(await saved(visit), walledRoom);
  await visit.tab.setViewportSize({ width: 1000, height: 640 });
  await hasPixels("2000x1280");
  assert.ok((await visit.find("help")).x > 960);
});

visiting("fingers tap, drag and pinch", fromDisk + linkTo(room), { hasTouch: true }, async (visit) => {
  const [x, y] = MIDDLE;
  const edit = await visit.find("mode.edit");
  await visit.touch([[edit.x, edit.y]]);
  await visit.find("tool.brush");
  const far = [x + 150, y];
  assert.deepEqual(await visit.cellAt(...far), { x: 5, y: 3 });
  await visit.touch([[x, y]], [[x + 70, y]], [far]);
  const withLine = room.replace("X     X\nX     X\nX     X\nX", "X     X\nX     X\nX  XXXX\nX");

  await visit.touch([[x - 40, y], [x + 40, y]], [[x - 60, y], [x + 60, y]], [[x - 80, y], [x + 80, y]]);
  assert.deepEqual(await visit.cellAt(...far), { x: 4, y: 3 });
  assert.equal(await saved(visit), withLine);
});

const phone = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, hasTouch: true };

visiting("an upright phone has the panel under the board, and all within reach", fromDisk + linkTo(level), phone, async (visit) => {
  const [watch, play, answer] = [await visit.find("mode.watch"), await visit.find("mode.play"), await visit.find("Hop to the Flag")];
  assert.ok(play.x - watch.x > 60, "the buttons are of nearly their usual size");
  assert.ok(answer.y > phone.viewport.height / 2);
  await visit.touch([[answer.x, answer.y]], [[answer.x, answer.y - 100]], [[answer.x, answer.y - 200]]);
  await visit.tap("show.traps");
  await visit.sees("Traps: from here");
  await visit.tap("file.export", "SVG", "Export…");
  assert.match((await visit.download(() => visit.tap("Download"))).name, /\.svg$/);
});

visiting("keys that the browser keeps have others, which the tooltips name", fromDisk + linkTo(room), {}, async (visit) => {
  for (const [button, key] of [["file.new", "Alt+N"], ["test.open", "Alt+T"], ["mode.edit", "Alt+3"], ["file.save", "Ctrl+S"]]) {
    const { x, y } = await visit.find(button);
    await visit.tab.mouse.move(x, y);
    await visit.sees(key);
  }
  await visit.press("Alt+3");
  await visit.find("tool.brush");
  await visit.press("Alt+1");
  await visit.find("watch.play");
  await visit.press("Alt+n");
  await visit.find("Width");
});

visiting("the tenth tile's key has Ctrl too, since Alt alone is the modes'", fromDisk, {}, async (visit) => {
  const text = hedgehop(["generate", "--rules", "six-friends", "--seed", "1"]);
  await visit.tab.goto(fromDisk + linkTo(text) + "&rules=" + encodeURIComponent(hedgehop(["rules", "six-friends"])));
  await visit.click("mode.edit", "Tile 10");
  await visit.tab.mouse.click(...MIDDLE);
  const byMouse = await saved(visit);
  assert.notEqual(byMouse, text);
  for (const key of ["Control+z", "1", "Control+Alt+1"]) await visit.press(key);
  await visit.tab.mouse.click(...MIDDLE);
  assert.equal(await saved(visit), byMouse);
});

visiting("the licences and the source are in the page", fromDisk, {}, async (visit) => {
  await visit.click("Menu", "Licences");
  const text = await visit.tab.getByRole("dialog").innerText();
  for (const name of ["MIT License", "SIL OPEN FONT LICENSE", "Sam Lantinga", "FreeType", "libpng", "musl"])
    assert.ok(text.includes(name), name);
  const recipes = fs.readFileSync(path.join(root, "tools/dist/recipes.sh"), "utf8");
  for (const [, name] of recipes.matchAll(/^    library (\S+)/gm)) assert.ok(text.includes(`======== ${name} `), name);

  const source = await visit.download(() => visit.tab.getByRole("link").click());
  assert.match(execFileSync("tar", ["-t", "-J"], { input: source.bytes }).toString(), /^hedgehop\/libexif\/COPYING$/m);
  await visit.tab.getByRole("button", { name: "Close" }).click();
  await visit.until(() => visit.tab.evaluate("document.activeElement.id === 'keyboard'"), "the focus");
  await visit.press("Alt+n");
  await visit.find("Width");
});

const runPython = (source, input) => execFileSync("python3", ["-c", source], { input });
const solution = fs.readFileSync(path.join(root, "docs/examples/solution.py"), "utf8");

/** Runs in the page, which takes its seeds from there. */
function fixSeeds() {
  Math.random = () => 0.25;
}

visiting("Test program finds the example's mistake from its output", fromDisk, { prepare: fixSeeds }, async (visit) => {
  await visit.click("test.open");
  await visit.sees("10 levels");
  const input = await visit.download(() => visit.click("Download input"));
  await visit.choose("Choose output…", "output.txt", runPython(solution, input.bytes));
  await visit.hasTitle("Failing case - Hedgehop");
  await visit.sees("Wrong answer");
  await visit.sees("A guess that fits them");
  await visit.sees("no-drop-off-ladder");
});

visiting("Test program works out a program's rules from a second output, dropped on it", fromDisk, { prepare: fixSeeds }, async (visit) => {
  const rules = { ...JSON.parse(hedgehop(["rules", "maze"])), turns: ["ahead", "left", "right", "back"] };
  fs.writeFileSync(path.join(scratch, "bent.json"), JSON.stringify(rules));
  const bringOutput = async (name) => {
    await visit.sees(name);
    const input = await visit.download(() => visit.click("Download input"));
    const output = path.join(scratch, "output.txt");
    fs.writeFileSync(output, hedgehop(["solve", "--rules", path.join(scratch, "bent.json"), "-"], input.bytes));
    await drop(visit, { files: [output] });
  };
  await visit.click("test.open", "Maze");
  await bringOutput("input-1.txt, 100 mazes");
  await visit.sees("run the program on the next input, input-2.txt");
  await visit.click("test.again");
  await bringOutput("input-2.txt, 1000 mazes");
  await visit.sees("Your walker");
  await visit.sees("In your program");
});

visiting("Test program accepts right answers, by the clipboard too", fromDisk + linkTo(room), { prepare: fixSeeds }, async (visit) => {
  await visit.click("test.open");
  await visit.click("Copy input");
  await visit.setClipboard(hedgehop(["solve", "-"], await visit.clipboard()));
  await visit.press("Control+v");
  await visit.sees("answered all 100 cases correctly");
});
