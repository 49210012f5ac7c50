// Exports a player, and opens it in headless Chromium with no network.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const lessons = readdirSync('maps/lessons').map((name) => join('maps/lessons', name));

const folder = mkdtempSync(join(tmpdir(), 'floodstep-'));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
let files = 0;

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function mapFile(text) {
  const path = join(folder, `${++files}.txt`);

  writeFileSync(path, text);
  return path;
}

/** Returns the page's address. */
export function exportPlayer(...options) {
  const path = join(folder, `${++files}.html`);

  execFileSync('build/floodstep', ['export', '--to=player', '--lang=en', '-o', path, ...options]);
  return pathToFileURL(path).href;
}

/** The test fails if the page reports an error, or asks for another file. */
export async function open(test, address, device = PROJECTOR) {
  const page = await browser.newPage({ offline: true, reducedMotion: 'reduce', ...device });
  const faults = [];

  page.setDefaultTimeout(20000);
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}
