// src/terminal/socket.ts on a real xterm.js, against a server that the test plays.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { build } from "esbuild";
import { launch } from "./harness/browser.mjs";
import { eventually, root } from "./harness/server.mjs";

const entry = `
  import { Terminal } from "@xterm/xterm";
  import { TerminalSocket } from "./src/terminal/socket";
  window.term = new Terminal();
  window.statuses = [];
  term.open(document.body);
  window.socket = new TerminalSocket(term, { url: "/terminal", readOnly: location.hash !== "", onStatus: (s) => statuses.push(s) });`;

let browser;
let bundle;
before(async () => {
  const stdin = { contents: entry, resolveDir: join(root, "web") };
  bundle = (await build({ stdin, bundle: true, write: false })).outputFiles[0].text;
  browser = await launch();
});
after(() => browser?.close());

async function open(t, hash = "") {
  const page = await browser.newPage();
  t.after(() => page.close());
  const links = [];
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body: "<body></body>" }));
  await page.routeWebSocket(/terminal/, (ws) => {
    const link = { ws, typed: "", controls: [], from: new URL(ws.url()).searchParams.get("from") };
    link.say = (message) => ws.send(JSON.stringify(message));
    link.start = (offset, live = offset) => link.say({ type: "start", offset, live, cols: 100, rows: 30 });
    link.print = (text) => ws.send(Buffer.from(text, "latin1"));
    ws.onMessage((data) => {
      if (typeof data === "string") link.controls.push(JSON.parse(data));
      else link.typed += data.toString();
    });
    links.push(link);
  });
  await page.goto(`http://localhost/${hash}`);
  await page.addScriptTag({ content: bundle });
  const firstLine = () => page.evaluate(() => window.term.buffer.active.getLine(0).translateToString(true));
  return {
    page,
    link: (n) => eventually(() => links[n] ?? assert.fail(`no connection ${n}`)),
    shows: (text) => eventually(async () => assert.equal(await firstLine(), text)),
  };
}

test("queries in the scrollback go unanswered, and live ones do not", async (t) => {
  const link = await (await open(t)).link(0);
  const old = "\x1b[6n\x1b[c\x1b]11;?\x07old";
  link.start(1000, 1000 + old.length);
  link.print(`${old}\x1b[6n`);
  await eventually(() => assert.equal(link.typed, "\x1b[1;4R"));
});

test("it resumes where it was, even within a character, and starts afresh on another shell", async (t) => {
  const { page, link, shows } = await open(t);
  const first = await link(0);
  first.start(1000);
  first.print("a\xff\xd0");
  await shows("a");
  await first.ws.close({ code: 1013 });

  const second = await link(1);
  assert.equal(second.from, "1003");
  second.start(1003);
  second.print("\xb6");
  await shows("aж");
  await eventually(() => assert.deepEqual(second.controls.at(-1), { type: "resize", cols: 80, rows: 24 }));
  second.say({ type: "skip", offset: 5000 });
  await second.ws.close({ code: 1013 });

  const third = await link(2);
  assert.equal(third.from, "5000");
  third.start(77);
  third.print("new");
  await shows("new");
  await third.ws.close({ code: 4000 });
  const expected = "connecting open reconnecting open reconnecting open closed";
  await eventually(async () => assert.equal(await page.evaluate(() => window.statuses.join(" ")), expected));
});

test("it acknowledges what it has drawn, and sends a large paste whole", async (t) => {
  const { page, link } = await open(t);
  const only = await link(0);
  only.start(1);
  only.print("y\r\n".repeat(40_000));
  const acks = () => only.controls.filter((c) => c.type === "ack").map((c) => c.bytes);
  await eventually(() => assert.deepEqual(acks(), [0, 120_000]));
  const text = "0123456789".repeat(10_240);
  await page.evaluate((pasted) => window.term.paste(pasted), text);
  await eventually(() => assert.ok(only.typed === text));
});

test("an onlooker follows the learner's size, and sends nothing", async (t) => {
  const { page, link } = await open(t, "#read-only");
  const only = await link(0);
  only.start(1);
  await page.waitForFunction(() => window.term.cols === 100);
  assert.equal(await page.evaluate(() => window.socket.send("x")), false);
  only.say({ type: "size", cols: 60, rows: 10 });
  only.print("\x1b[6n".padEnd(20_000));
  await eventually(() => assert.equal(only.controls.at(-1).bytes, 20_000));
  assert.deepEqual([await page.evaluate(() => window.term.cols), only.typed, only.controls.length], [60, "", 2]);
});
