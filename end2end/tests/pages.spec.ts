import type { Page } from "@playwright/test";

import { expectAccessible, expectNoSidewaysScroll } from "../support/audit";
import { expect, test } from "../support/fixtures";
import { panes } from "../support/guided";
import { DESK, PHONE } from "../support/people";
import * as q5 from "../support/q5";
import { loads, open } from "../support/watchdog";

/** Light at one width and dark at the other would miss a fault that needs both, so it is all four. */
async function sweep(page: Page) {
  for (const { viewport } of [PHONE, DESK]) {
    await page.setViewportSize(viewport);
    await expectNoSidewaysScroll(page);
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await test.step(`${viewport.width} px, ${colorScheme}`, () => expectAccessible(page));
    }
  }
}

test("the first page, the guided visit and the missing page", async ({ people, watchdog }) => {
  watchdog.allowRefusal(404);
  const visitor = await people.stranger("/");
  await sweep(visitor.page);

  await open(visitor.page, "/guided");
  await sweep(visitor.page);
  const { advisor, technician } = panes(visitor.page);
  await advisor.checkIn();
  await expect(technician.text("On this simulated car:")).toBeVisible();
  await sweep(visitor.page);

  expect((await open(visitor.page, "/no-such-page"))?.status()).toBe(404);
  await expect(visitor.heading("Page not found")).toBeVisible();
  await sweep(visitor.page);
});

test("on a phone, the staff's links wait in a menu", async ({ people, watchdog }) => {
  // A live page may reload between the end of the session and its own.
  watchdog.allowRefusal(401);
  const manager = await people.stranger("/");
  const { page } = manager;
  await page.setViewportSize(PHONE.viewport);
  await loads(page, () => manager.button("Gale (demo)").click());
  await expect(manager.link("Dispatch")).toBeHidden();

  await manager.button("Menu").click();
  await expectAccessible(page);
  await manager.link("Dispatch").click();
  await expect(manager.heading("Absences")).toBeVisible();
  await expect(manager.button("Sign out")).toBeHidden();
  await manager.goTo("Dispatch");
  await expect(manager.button("Sign out")).toBeHidden();

  await manager.button("Menu").click();
  await loads(page, () => manager.button("Sign out").click());
  await expect(manager.button("Gale (demo)")).toBeVisible();
});

test("the staff pages, after signing in with one click", async ({ people }) => {
  test.slow();
  const manager = await people.stranger("/");
  const { page, root } = manager;
  await loads(page, () => manager.button("Gale (demo)").click());

  for (const [name, content] of [
    ["Board", manager.heading("In the shop")],
    ["Check in", manager.button("New customer and car")],
    ["Approvals", manager.heading("Customers to tell")],
    ["My cars", manager.heading("My cars")],
    ["Dispatch", manager.heading("Absences")],
    ["Stock", root.getByRole("region", { name: "Stock" })],
    ["Front desk", manager.heading("Appointments")],
    ["Library", manager.heading("Service documents")],
    ["Costs", manager.heading("Invoiced visits")],
    ["Customers", root.getByRole("region", { name: "Customers" })],
    ["Past visits", root.getByRole("region", { name: "Past visits" })],
  ] as const) {
    await test.step(name, async () => {
      await root.getByRole("navigation").getByRole("link", { name }).click();
      await expect(content).toBeVisible();
      await sweep(page);
      // The server's rendering must also hydrate without an error.
      await loads(page, () => page.reload());
      await expect(content).toBeVisible();
    });
  }

  await root.getByRole("row").filter({ hasText: "$" }).getByRole("link").first().click();
  await expect(manager.heading(/^Invoice \d+$/)).toBeVisible();
  await sweep(page);

  await manager.link(/^Invoice \d+$/).click();
  await expect(manager.button("Print")).toBeVisible();
  await sweep(page);

  await open(page, "/stock?q=SMP-0003");
  await manager.link("SMP-0003").click();
  await expect(manager.heading("Movements")).toBeVisible();
  await sweep(page);
});

test("the pages and dialogs of a visit under way", async ({ people }) => {
  test.slow();
  const { advisor, technician, customer, plate } = await q5.untilFirstCheck(people);
  await expect(technician.check(q5.FACE_SMOOTH.check)).toBeVisible();
  await sweep(technician.page);
  for (const finding of q5.FINDINGS) await technician.report(finding);

  await advisor.review();
  await sweep(advisor.page);
  const editor = await advisor.edit("Edit");
  await sweep(advisor.page);
  await editor.send();
  await sweep(advisor.page);
  await advisor.enterAnswer(q5.NEEDED, "Signed on this screen");
  await sweep(advisor.page);

  await technician.goTo("My cars");
  await expect(technician.root.getByRole("article").filter({ hasText: plate })).toBeVisible();
  await sweep(technician.page);

  await customer.tick(q5.NEEDED);
  await sweep(customer.page);
  await customer.reviewChoice();
  await sweep(customer.page);
});

test.describe(() => {
  test.use({ demo: false });

  test("the set-up and sign-in pages", async ({ people, server }) => {
    const { page } = await people.stranger(server.setupLink());
    await expect(page.getByRole("button", { name: "Open the shop" })).toBeVisible();
    await sweep(page);
    await open(page, "/");
    await expect(page.getByRole("button", { name: "Sign in" })).toBeVisible();
    await sweep(page);
  });
});
