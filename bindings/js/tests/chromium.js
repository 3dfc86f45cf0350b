// Opens pages in headless Chromium, which is found on PATH or named in CHROMIUM.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const names = ['chromium', 'chromium-browser', 'google-chrome'];
const onPath = names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)));

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail('put chromium on PATH, or name it in CHROMIUM');
  return chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] });
}

/** Hands a page to `use`, with the addresses that it asks for, and fails if it logs an error. */
export async function visit(browser, url, use, { setUp, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, ...options });
  page.setDefaultTimeout(120_000);
  const [faults, requests] = [[], []];
  page.on('console', (message) => {
    if (message.type() === 'error' || /GL_INVALID|WebGL:|THREE\./.test(message.text())) faults.push(message.text());
  });
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('request', (request) => requests.push(request.url()));
  try {
    if (setUp) await page.addInitScript(setUp);
    await page.goto(url);
    return await use(page, requests);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}
