// Opens a report from file:// in Chromium. `.ci/browser` runs this, and sets INQUEST and CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { INQUEST = "inquest", CHROMIUM } = process.env;
const folder = mkdtempSync(join(tmpdir(), "inquest-"));
const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Runs `check` on a fresh report, and fails on any request or complaint of the browser's.
 * @param {{language?: string, hash?: string} & import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} check
 */
async function withReport({ language = "en", hash = "", ...options }, check) {
  const file = join(folder, `${language}.html`);
  const input = fileURLToPath(new URL("incident.yaml", import.meta.url));
  execFileSync(INQUEST, ["analyze", input, "--lang", language, "-o", file], { stdio: "pipe" });
  const address = pathToFileURL(file).href;
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const complaints = [];
  page.on("request", (request) => request.url() === address || complaints.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(address + hash);
  await check(page);
  await context.close();
  assert.deepEqual(complaints, []);
}

/** @param {Page} page */
const shownTitles = (page) => page.locator(".card:visible .title").allTextContents();

test("the first screen has the cause and the next step", () =>
  withReport({ viewport: { width: 1280, height: 720 } }, async (page) => {
    const step = await page.locator(".verdict dd").last().boundingBox();
    assert.ok(step && step.y + step.height < 720);
    assert.equal(await page.locator("h1").textContent(), (await shownTitles(page))[0]);
  }));

test("markup from the bundle is shown as text", () =>
  withReport({}, async (page) => {
    assert.match((await page.locator("main").textContent()) ?? "", /<img src=/);
    assert.equal(await page.locator("img").count(), 0);
  }));

test("filters narrow the findings by text, namespace and severity", () =>
  withReport({}, async (page) => {
    assert.equal((await shownTitles(page)).length, 3);
    await page.getByLabel("Filter by text").fill("Mail-Settings");
    assert.equal((await shownTitles(page)).length, 1);
    await page.getByLabel("Filter by text").clear();
    await page.getByLabel("Namespace").selectOption("shop");
    assert.match((await shownTitles(page)).join("\n"), /^.*shop\/data-db-0.*$/);
    await page.getByLabel("Severity").selectOption("info");
    assert.equal(await page.locator(".filters output").textContent(), "0 / 3");
  }));

test("a copy button copies its command and nothing else", () =>
  withReport({ hash: "#finding-2", permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    const command = page.locator("#finding-2 .command").first();
    await command.getByRole("button", { name: "Copy" }).click();
    await command.getByRole("button", { name: "Copied" }).waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await command.locator("code").textContent());
  }));

test("without JavaScript a finding opens, and no dead control shows", () =>
  withReport({ javaScriptEnabled: false }, async (page) => {
    await page.locator("#finding-1 > summary").click();
    assert.ok(await page.locator("#finding-1 mark").first().isVisible());
    assert.equal(await page.locator("button:visible, input:visible").count(), 0);
  }));

test("print is light and has every finding open, even from a dark screen", () =>
  withReport({ colorScheme: "dark" }, async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.notEqual(await background(), "rgb(255, 255, 255)");
    await page.emulateMedia({ media: "print" });
    assert.equal(await background(), "rgb(255, 255, 255)");
    assert.ok(await page.evaluate(() => [...document.querySelectorAll("mark")].every((line) => line.checkVisibility())));
  }));

for (const language of ["en", "ja", "ko", "ru"]) {
  test(`nothing sticks out of a phone's screen or a diagram's box in ${language}`, () =>
    withReport({ language }, async (page) => {
      await page.locator("[name=expand]").click();
      const widths = await page.evaluate(() =>
        [...document.querySelectorAll("text.what, text.name, text.kind")].map(
          (line) => line.getBoundingClientRect().width,
        ),
      );
      assert.ok(widths.length > 0 && Math.max(...widths) <= 180, `${widths}`);
      await page.setViewportSize({ width: 360, height: 740 });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }));
}
