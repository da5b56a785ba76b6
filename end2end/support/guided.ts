import { expect, type Page } from "@playwright/test";

import { Advisor, Customer, Technician } from "./roles";
import type { Screen } from "./screen";
import { ENGLISH } from "./words";

export function panes(page: Page) {
  const pane = (name: string) => page.getByRole("region", { name, exact: true });
  return {
    advisor: new Advisor(page, ENGLISH, pane("Advisor")),
    technician: new Technician(page, ENGLISH, pane("Technician")),
    customer: new Customer(page, ENGLISH, pane("Customer")),
  };
}

/** This pane is marked as next, and no other is. */
export async function expectTurn({ page, root }: Screen) {
  await expect(root.getByText("Next", { exact: true })).toBeVisible();
  await expect(page.getByText("Next", { exact: true })).toHaveCount(1);
}
