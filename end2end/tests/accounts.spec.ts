import { expectAccessible } from "../support/audit";
import { expect, test } from "../support/fixtures";
import { openShop, OWNER } from "../support/office";
import { PHONE } from "../support/people";
import { loads, open } from "../support/watchdog";

const NOTHING_HERE = "There is nothing here.";
const ADVISOR = { Name: "Avery", Username: "avery", Password: "another long phrase" };

test.use({ demo: false });

test("the printed link sets up a shop, once, and its staff can sign in", async ({ people, server, watchdog }) => {
  for (const status of [403, 404, 422]) watchdog.allowRefusal(status);
  const link = server.setupLink();
  const user = await openShop(people);
  const { page } = user;

  await test.step("the manager adds an advisor", async () => {
    await user.root.getByRole("combobox", { name: "Role" }).selectOption({ label: "Advisor" });
    await user.fill({ ...ADVISOR, Password: "short" });
    await user.button("Add an account").click();
    await user.expectMistake("Password", /A password has 10 to/);
    await expectAccessible(page);
    await user.fill({ Password: ADVISOR.Password });
    await user.button("Add an account").click();
    await expect(user.root.getByRole("row", { name: "Avery Advisor avery" })).toBeVisible();
    await expect(user.field("Username")).toBeEmpty();
  });

  await test.step("signing out closes the staff pages", async () => {
    await loads(page, () => user.button("Sign out").click());
    await open(page, "/board");
    await expect(user.heading("Sign in")).toBeVisible();
  });

  await test.step("the advisor signs in, with the right password only", async () => {
    await user.fill({ Username: ADVISOR.Username, Password: OWNER.Password });
    await user.button("Sign in").click();
    await user.expectMistake("Password", /The username or password is wrong/);
    await expect(user.field("Username")).toHaveValue(ADVISOR.Username);
    await user.fill({ Password: ADVISOR.Password });
    await loads(page, () => user.button("Sign in").click());
    await expect(user.root.getByRole("banner")).toContainText(/Corner Garage.*Avery · Advisor/);
    await expect(user.link("Costs")).toBeHidden();
    expect((await open(page, "/costs"))?.status()).toBe(403);
    await expect(user.root.getByRole("alert")).toHaveText("Your role does not allow this.");
  });

  await test.step("the link is spent, and there is no demo to get in by", async () => {
    for (const url of [link, "/guided"]) {
      expect((await open(page, url))?.status()).toBe(404);
      await expect(user.root.getByRole("alert")).toContainText(NOTHING_HERE);
    }
  });
});

test("a revoked link stops its open page and gives 404, and a new one works", async ({ people, watchdog }) => {
  watchdog.allowRefusal(404);
  const manager = await openShop(people);
  await manager.enterCar("ABC 123");
  await manager.checkIn("The brakes squeal.");
  const link = await manager.customerLink();
  await manager.openVisit();
  const customer = await people.customer(link);
  await expect(customer.text("We have checked in your 2018 Kia Rio.")).toBeVisible();

  await manager.button("Revoke the link").click();
  await expect(manager.text("The customer has no working link.")).toBeVisible();
  await expect(customer.text("This page is no longer being updated.")).toBeVisible();
  const page = await people.tab(PHONE);
  expect((await open(page, link))?.status()).toBe(404);
  await expect(page.getByRole("alert")).toContainText(NOTHING_HERE);
  expect(await page.content()).not.toContain("Kia Rio");

  await manager.button("New link").click();
  await open(page, await manager.customerLink());
  await expect(page.getByText("We have checked in your 2018 Kia Rio.")).toBeVisible();
});
