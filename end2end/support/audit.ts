import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** No serious or critical axe finding. Soft, so that one run names every page at fault. */
export async function expectAccessible(page: Page) {
  // Legacy mode differs only for frames, of which there are none, and needs no extra tab.
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode().analyze();
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`));
  expect.soft(findings, `axe at ${page.url()}`).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const excess = await page.evaluate(() => {
    const scrollers = [document.documentElement, ...Array.from(document.querySelectorAll("dialog[open]"))];
    return Math.max(...scrollers.map((element) => element.scrollWidth - element.clientWidth));
  });
  expect.soft(excess, `pixels of overflow at ${page.url()}`).toBe(0);
}
