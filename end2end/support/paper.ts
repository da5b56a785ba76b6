import { expect, type Page, test } from "@playwright/test";
import { getDocumentProxy } from "unpdf";

import { expectNoSidewaysScroll } from "./audit";

/** In millimetres. */
const WIDTHS = { A4: 210, Letter: 215.9 };
const MARGIN = 14;

const points = (millimetres: number) => (millimetres / 25.4) * 72;
const pixels = (millimetres: number) => Math.floor((millimetres / 25.4) * 96);

/** A PDF breaks lines where it likes, and names a shared glyph by its radical. NFKC undoes all but the simplified ones. */
const letters = (text: string) => text.normalize("NFKC").replace(/\u2ecb/g, "车").replace(/\u2ec5/g, "见").replace(/\s/g, "");

/** Prints the document on each size of paper. All its text must be there, with `phrases`, inside the margins. */
export async function expectPrintsWhole(page: Page, phrases: string[]) {
  await page.emulateMedia({ media: "print" });
  const shown = (await page.getByRole("main").innerText()).split(/[\n\t]/);

  for (const [format, width] of Object.entries(WIDTHS)) {
    // Chromium shrinks a page that is too wide for its paper, which would hide an overflow.
    await page.setViewportSize({ width: pixels(width - 2 * MARGIN), height: 1000 });
    await expectNoSidewaysScroll(page);

    const name = `${await page.title()}, ${format}`;
    const pdf = await page.pdf({ format, path: test.info().outputPath(`${name}.pdf`) });
    const runs = await readRuns(pdf);
    expect.soft(runs.filter((run) => run.toEdge < points(MARGIN - 1)), `in the margins of ${name}`).toEqual([]);
    const printed = letters(runs.map((run) => run.text).join(""));
    expect.soft([...phrases, ...shown].filter((text) => !printed.includes(letters(text))), `missing from ${name}`).toEqual([]);
  }
  await page.emulateMedia({ media: "screen" });
}

/** Each run of text, with its distance in points from the nearest edge of its sheet. */
async function readRuns(pdf: Buffer) {
  const document = await getDocumentProxy(new Uint8Array(pdf));
  const runs = [];
  for (let number = 1; number <= document.numPages; number++) {
    const sheet = await document.getPage(number);
    const { width, height } = sheet.getViewport({ scale: 1 });
    for (const item of (await sheet.getTextContent()).items) {
      if (!("str" in item) || !item.str.trim()) continue;
      const [x = 0, y = 0] = item.transform.slice(4) as number[];
      runs.push({ text: item.str, toEdge: Math.min(x, y, width - x - item.width, height - y - item.height) });
    }
  }
  return runs;
}
