import { expect } from "@playwright/test";

import { expectAccessible, expectNoSidewaysScroll } from "./audit";
import { type Account, DESK, type People, PHONE } from "./people";
import { Advisor } from "./roles";
import type { Screen } from "./screen";
import { loads } from "./watchdog";

export const OWNER = { Name: "Morgan", Username: "morgan", Password: "a long enough phrase" };

/** Sets up an empty shop through its link, and returns its manager, on the Staff page. */
export async function openShop(people: People, link = people.server.setupLink(), username = OWNER.Username) {
  return finishSetUp(await people.stranger(link), username);
}

export async function finishSetUp(owner: Screen, username = OWNER.Username) {
  await owner.fill({ "Shop’s name": "Corner Garage", ...OWNER, Username: username });
  await loads(owner.page, () => owner.button("Open the shop").click());
  return new Advisor(owner.page);
}

/** On the Staff page. */
export async function addStaff(manager: Screen, Name: string, role: string): Promise<Account> {
  const account = { Name, Username: Name.toLowerCase(), Password: `a long phrase for ${Name}` };
  await manager.select("Role").selectOption({ label: role });
  await manager.fill(account);
  await manager.button("Add an account").click();
  await expect(manager.root.getByRole("row", { name: `${Name} ${role}` })).toBeVisible();
  return account;
}

export const settingsTab = (manager: Screen, name: string) =>
  manager.root.getByRole("navigation", { name: "Settings" }).getByRole("link", { name });

export async function switchAgentsOff(manager: Screen) {
  await settingsTab(manager, "Shop").click();
  const section = manager.within(manager.card("Way of working"));
  await section.checkbox("Agents work on visits").uncheck();
  await section.button("Save").click();
  await expect(section.text(/^Saved$/)).toBeVisible();
}

/** The page as it stands suits a phone and a desk. */
export async function expectUsable({ page }: Screen) {
  for (const { viewport } of [PHONE, DESK]) {
    await page.setViewportSize(viewport);
    await expectNoSidewaysScroll(page);
  }
  await expectAccessible(page);
}
