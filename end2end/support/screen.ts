import { expect, type Locator, type Page } from "@playwright/test";

import { expectAccessible } from "./audit";
import { ENGLISH, type Words } from "./words";

/** What one person sees: a whole page, or their pane of the guided visit. */
export class Screen {
  /** Whether to run axe on each form and dialog that this person uses. */
  audited = false;

  constructor(
    readonly page: Page,
    readonly words: Words = ENGLISH,
    readonly root: Locator = page.locator("body"),
  ) {}

  button(name: string | RegExp) {
    return this.root.getByRole("button", { name, exact: true });
  }

  link(name: string | RegExp) {
    return this.root.getByRole("link", { name });
  }

  heading(name: string | RegExp) {
    return this.root.getByRole("heading", { name, exact: true });
  }

  field(name: string | RegExp) {
    return this.root.getByRole("textbox", { name, exact: true });
  }

  select(name: string | RegExp) {
    return this.root.getByRole("combobox", { name, exact: true });
  }

  radio(name: string | RegExp) {
    return this.root.getByRole("radio", { name });
  }

  checkbox(name: string | RegExp) {
    return this.root.getByRole("checkbox", { name });
  }

  text(text: string | RegExp) {
    return this.root.getByText(text).filter({ visible: true });
  }

  card(name: string | RegExp) {
    return this.root.locator("section").filter({ has: this.page.getByRole("heading", { name, exact: true, level: 2 }) });
  }

  /** One part of what this person sees. */
  within(part: Locator) {
    return new Screen(this.page, this.words, part);
  }

  get dialog() {
    return this.root.getByRole("dialog");
  }

  /** Goes to a page by the bar at the top. */
  async goTo(name: string) {
    const bar = this.root.getByRole("banner");
    const [link, menu] = [bar.getByRole("link", { name, exact: true }), bar.getByRole("button", { name: this.words.menu })];
    await link.or(menu).first().waitFor();
    if (await menu.isVisible()) await menu.click();
    await link.click();
  }

  get stations() {
    return this.root.getByRole("list", { name: this.words.progress }).getByRole("listitem");
  }

  get station() {
    return this.stations.and(this.page.locator("[aria-current=step]"));
  }

  /** A staff page's activity entries, newest first. */
  get activity() {
    return this.root.getByRole("list", { name: this.words.activity }).getByRole("listitem");
  }

  async fill(values: Record<string, string>) {
    for (const [label, value] of Object.entries(values)) await this.field(label).fill(value);
  }

  /** The field is marked, and its message is tied to it. */
  async expectMistake(label: string | RegExp, message: RegExp) {
    const input = this.root.getByLabel(label, { exact: true }).filter({ visible: true });
    await expect(input).toHaveAttribute("aria-invalid", "true");
    await expect(input).toHaveAccessibleDescription(message);
  }

  async upload(name: string, content: string | Buffer) {
    const input = this.root.locator("input[type=file]").first();
    await expect(input).toBeEnabled();
    await input.setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  async audit() {
    if (this.audited) await expectAccessible(this.page);
  }

  /** Every dialog must start on its safe choice. */
  async openDialog(opener: Locator) {
    await opener.click();
    await expect(this.dialog.getByRole("button", { name: this.words.notNow })).toBeFocused();
    await this.audit();
  }

  /** Opens a form in a dialog, and returns it with these values typed in. */
  async openForm(opener: string | Locator, values: Record<string, string> = {}) {
    await this.openDialog(typeof opener === "string" ? this.button(opener) : opener);
    const form = this.within(this.dialog);
    await form.fill(values);
    return form;
  }

  async confirmDialog(name: string) {
    await this.dialog.getByRole("button", { name, exact: true }).click();
    await expect(this.dialog).toBeHidden();
  }
}
