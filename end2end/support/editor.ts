import { expect } from "@playwright/test";

import { Screen } from "./screen";

/** Jobs being priced, on an estimate or at check-in: all of them, one of them, or one of its parts. */
export class Editor extends Screen {
  job(name: string) {
    return new Editor(this.page, this.words, this.root.getByRole("group", { name, exact: true }));
  }

  part(name: string) {
    return this.job(name);
  }

  async addFromPriceList(job: string) {
    await this.root.getByRole("searchbox", { name: "Add a job from the price list" }).fill(job);
    await this.root.getByRole("listitem").getByRole("button", { name: `${job} · ` }).click();
    await expect(this.job(job).root).toBeVisible();
  }

  async typePart(grade: string, values: Record<string, string>) {
    await this.radio("Type a part and its price").check();
    await this.select("Grade").selectOption({ label: grade });
    await this.fill(values);
  }

  async send() {
    await this.button("Send to the customer").click();
    await expect(this.root).toBeHidden();
  }
}
