import { expectAccessible, expectNoSidewaysScroll } from "./audit";
import { DESK, type People, PHONE } from "./people";
import type { Screen } from "./screen";
import { loads } from "./watchdog";

export const OWNER = { Name: "Morgan", Username: "morgan", Password: "a long enough phrase" };

/** Sets up an empty shop through its link, and returns its manager, on the Staff page. */
export async function openShop(people: People, link = people.server.setupLink(), username = OWNER.Username) {
  const manager = await people.stranger(link);
  await manager.fill({ "Shop’s name": "Corner Garage", ...OWNER, Username: username });
  await loads(manager.page, () => manager.button("Open the shop").click());
  return manager;
}

/** The page as it stands suits a phone and a desk. */
export async function expectUsable({ page }: Screen) {
  for (const { viewport } of [PHONE, DESK]) {
    await page.setViewportSize(viewport);
    await expectNoSidewaysScroll(page);
  }
  await expectAccessible(page);
}
