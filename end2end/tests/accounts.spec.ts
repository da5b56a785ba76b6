import { expectAccessible } from "../support/audit";
import { expect, test } from "../support/fixtures";
import { PHONE } from "../support/people";
import { Advisor } from "../support/roles";
import type { Screen } from "../support/screen";
import { loads, open } from "../support/watchdog";

const NOTHING_HERE = "There is nothing here.";
const MANAGER = { Name: "Morgan", Username: "morgan", Password: "a long enough phrase" };
const ADVISOR = { Name: "Avery", Username: "avery", Password: "another long phrase" };

test.use({ demo: false });

async function setUp(owner: Screen) {
  await owner.fill({ "Shop’s name": "Corner Garage", ...MANAGER });
  await loads(owner.page, () => owner.button("Open the shop").click());
}

test("the printed link sets up a shop, once, and its staff can sign in", async ({ people, server, watchdog }) => {
  for (const status of [403, 404, 422]) watchdog.allowRefusal(status);
  const link = server.setupLink();
  const user = await people.stranger(link);
  const { page } = user;
  await setUp(user);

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
    await user.fill({ Username: ADVISOR.Username, Password: MANAGER.Password });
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

test("a revoked link stops its open page and gives 404, and a new one works", async ({ people, server, watchdog }) => {
  watchdog.allowRefusal(404);
  const manager = new Advisor((await people.stranger(server.setupLink())).page);
  await setUp(manager);
  await manager.link("Check in").click();
  await manager.button("New customer and car").click();
  await manager.fill({ "Customer’s name": "Robin", Phone: "555 0100", Plate: "ABC 123", Make: "Kia", Model: "Rio", Year: "2018" });
  await manager.checkIn("The brakes squeal.");
  const link = await manager.customerLink();
  await manager.openVisit();
  const customer = await people.customer(link);
  await expect(customer.text("Your 2018 Kia Rio is checked in.")).toBeVisible();

  await manager.button("Revoke the link").click();
  await expect(manager.text("The customer has no working link.")).toBeVisible();
  await expect(customer.text("This page is no longer being updated.")).toBeVisible();
  const page = await people.tab(PHONE);
  expect((await open(page, link))?.status()).toBe(404);
  await expect(page.getByRole("alert")).toContainText(NOTHING_HERE);
  expect(await page.content()).not.toContain("Kia Rio");

  await manager.button("New link").click();
  await open(page, await manager.customerLink());
  await expect(page.getByText("Your 2018 Kia Rio is checked in.")).toBeVisible();
});
