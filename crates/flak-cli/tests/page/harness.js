// Makes reports with the built program and opens them in headless Chromium.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const FLAK = resolve(process.env.FLAK ?? 'target/debug/flak');
let [folder, browser, made] = ['', undefined, 0];

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail('put chromium on PATH, or name it in CHROMIUM');
}

before(async () => {
  assert.ok(existsSync(FLAK), `${FLAK} is missing: run \`cargo build\`, or name the program in FLAK`);
  folder = mkdtempSync(join(tmpdir(), 'flak-page-'));
  browser = await chromium.launch({ executablePath: findChromium(), args: ['--enable-unsafe-swiftshader'] });
});

after(async () => {
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true });
});

/** Runs a built-in scenario, or the text of one, and returns the path of its report. */
export function report(scenario, ...flags) {
  return write('run', scenario, flags).page;
}

/** Gives a scenario to a command with `--report`, and returns the path of the page and what was printed. */
export function write(command, scenario, flags) {
  const stem = join(folder, `scene-${made++}`);
  const builtIn = !scenario.includes('\n');
  if (!builtIn) writeFileSync(`${stem}.toml`, scenario);
  const args = [command, builtIn ? scenario : `${stem}.toml`, '--report', `${stem}.html`, ...flags];
  const { status, stdout, stderr } = spawnSync(FLAK, args, { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28 });
  assert.equal(status, 0, stderr);
  return { page: `${stem}.html`, stdout, stderr };
}

/** The recording in a report, read without a browser. */
export const recordingIn = (file) =>
  JSON.parse(readFileSync(file, 'utf8').split('application/json">')[1].split('<')[0]);

const SCREENS = {
  'at 1280 pixels': { viewport: { width: 1280, height: 800 } },
  'at 390 pixels': { viewport: { width: 390, height: 844 }, hasTouch: true },
};

/** A test on a desktop and one on a phone, of the page that `make` gives. */
export function testBothWidths(claim, make, use, options) {
  let file;
  for (const [where, screen] of Object.entries(SCREENS)) {
    test(`${claim}, ${where}`, () => visit((file ??= make()), use, { ...screen, ...options }));
  }
}

/** For `setUp`. It also spares a test that reads only text the cost of drawing. */
export function withoutWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
  };
}

/**
 * Opens a report, hands it to `use`, and fails if it logged an error or asked for anything but itself.
 * Frames come only from `frames`, on a clock of the test's own, so no result depends on the machine's speed.
 */
export async function visit(file, use, { setUp, hash = '', ...options } = {}) {
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ viewport: { width: 1100, height: 700 }, reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on('console', (message) => {
    if (message.type() === 'error' || /GL_INVALID|WebGL:/.test(message.text())) faults.push(message.text());
  });
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('request', (request) => request.url() === url || faults.push(`asked for ${request.url()}`));
  try {
    await page.addInitScript(takeOverFrames);
    if (setUp) await page.addInitScript(setUp);
    await page.goto(url + hash);
    await page
      .waitForFunction(() => window.waiting.length || !document.scripts.length, null, { polling: 20 })
      .finally(() => assert.deepEqual(faults, []));
    await frames(page);
    const result = await use(page);
    assert.deepEqual(faults, []);
    return result;
  } finally {
    await page.close();
  }
}

function takeOverFrames() {
  let now = 0;
  window.waiting = [];
  window.requestAnimationFrame = (callback) => window.waiting.push(callback);
  window.runFrame = (milliseconds) => {
    now += milliseconds;
    if (!window.waiting.length) return;
    for (const callback of window.waiting.splice(0)) callback(now);
    // A WebGL canvas can only be read in the frame that drew it.
    const scene = document.getElementById('scene');
    const pen = new OffscreenCanvas(scene.width, scene.height).getContext('2d');
    pen.drawImage(scene, 0, 0);
    window.seen = pen.getImageData(0, 0, scene.width, scene.height);
  };
}

/** Lets the page draw frames that are so many milliseconds apart. */
export async function frames(page, gaps = [16]) {
  await page.evaluate((gaps) => gaps.forEach(window.runFrame), gaps);
}

/** Draws a frame and returns the pixels of the 3D view, or of a plot. */
export async function picture(page, plot) {
  await frames(page);
  const { width, text } = await page.evaluate((plot) => {
    const canvas = plot && document.getElementById(plot);
    const { width, data } = canvas
      ? canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
      : window.seen;
    let bytes = '';
    for (let i = 0; i < data.length; i += 8192) bytes += String.fromCharCode(...data.subarray(i, i + 8192));
    return { width, text: btoa(bytes) };
  }, plot);
  return { width, data: Buffer.from(text, 'base64') };
}

/** The x and y of each pixel whose red, green and blue pass a test. */
export function pixelsWhere({ width, data }, wanted) {
  const found = [];
  for (let i = 0; i < data.length; i += 4) {
    if (wanted(data[i], data[i + 1], data[i + 2], i)) found.push([(i / 4) % width, Math.floor(i / 4 / width)]);
  }
  return found;
}

/** How many pixels differ visibly. */
export function difference(a, b) {
  return pixelsWhere(a, (...pixel) => [0, 1, 2].some((k) => Math.abs(pixel[k] - b.data[pixel[3] + k]) > 12)).length;
}

export async function seek(page, time) {
  await page.locator('#time').fill(String(time));
  await frames(page);
}

export const pictureAt = (page, time) => seek(page, time).then(() => picture(page));

export const timeOf = async (page) => Number(await page.locator('#time').inputValue());

/** Clicks where an element is, as a user does, and draws the next frame. */
export async function press(page, selector) {
  await page.locator(selector).first().click({ force: true });
  await frames(page);
}

/** Presses keys, and draws a frame after each. */
export async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await frames(page);
  }
}

/** Searches, and takes the first thing that is found, by keyboard alone. */
export async function find(page, words) {
  await keys(page, '/');
  await page.keyboard.type(words);
  await keys(page, 'Enter');
}

export const textOf = (page, selector) => page.locator(selector).first().textContent();
