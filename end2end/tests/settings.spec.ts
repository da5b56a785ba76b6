import { expect, test } from "../support/fixtures";
import { expectUsable, openShop, OWNER, settingsTab as tab } from "../support/office";
import { Screen } from "../support/screen";
import { loads, open } from "../support/watchdog";

test.use({ demo: false });

const section = (screen: Screen, name: string) => screen.within(screen.card(name));
const dialog = (screen: Screen) => screen.within(screen.dialog);

async function save(part: Screen, values: Record<string, string>) {
  await part.fill(values);
  await part.button("Save").click();
  await expect(part.text(/^Saved$/)).toBeVisible();
}

test("each section saves alone, an outdated one is refused, and the log tells of it", async ({ people, watchdog }) => {
  watchdog.allowRefusal(409);
  const manager = await openShop(people);
  await tab(manager, "Shop").click();
  const other = new Screen(await manager.page.context().newPage());
  await open(other.page, "/settings");

  await manager.fill({ "Shop’s name": "Elm Street Garage" });
  await save(section(manager, "Rates"), { "Labour, an hour": "155" });
  await save(section(manager, "Shop details"), { Phone: "555 0100" });
  await expectUsable(manager);

  const rates = section(other, "Rates");
  await rates.fill({ "Diagnosis fee": "80" });
  await rates.button("Save").click();
  await expect(rates.root.getByRole("alert")).toContainText("Labour, an hour: $140.00 → $155.00");
  await expect(rates.field("Diagnosis fee")).toHaveValue("80");

  await tab(manager, "Policy").click();
  await expect(manager.text("consent and the quality check cannot be switched off")).toBeVisible();
  await save(section(manager, "Sending an estimate"), { "An estimate needs an advisor above": "200" });
  await expect(manager.root.getByRole("banner")).toContainText("Elm Street Garage");

  await tab(manager, "Audit log").click();
  await manager.root.getByLabel("Who").selectOption({ label: OWNER.Name });
  await loads(manager.page, () => manager.button("Filter").click());
  await expect(manager.root.getByRole("row")).toHaveText([
    /When/,
    /advisor above: \$0.00 → \$200.00/,
    /Corner Garage → Elm Street Garage/,
    /\$140.00 → \$155.00/,
  ]);
  await expectUsable(manager);
});

test("a preset shows its changes first, and China's warns of a short warranty", async ({ people }) => {
  const manager = await openShop(people);
  await tab(manager, "Shop").click();
  await manager.openDialog(manager.button("Apply the China preset"));
  await expect(manager.dialog).toContainText("Currency: USD → CNY");
  await loads(manager.page, () => manager.button("Apply").click());
  await expect(manager.field("Currency")).toHaveValue("CNY");
  await save(section(manager, "Warranty"), { "Other work, days": "7" });
  await expect(manager.text("Below China’s minimum: Other work.")).toBeVisible();
});

test("bays and prices are kept, and a further shop sees neither", async ({ people }) => {
  const manager = await openShop(people);
  await tab(manager, "Bays").click();
  await manager.button("Add a bay").click();
  await manager.fill({ "Name or number": "North" });
  await manager.confirmDialog("Save");
  await expect(manager.root.getByRole("row", { name: "North Lift" })).toBeVisible();

  await tab(manager, "Price list").click();
  await manager.button("Add a job").click();
  await manager.fill({ Job: "RR ROTOR R&R", Hours: "1.2", "Labour price": "168" });
  await expectUsable(manager);
  await manager.confirmDialog("Save");
  await manager.button("Edit").click();
  await dialog(manager).fill({ "Labour price": "175" });
  await manager.confirmDialog("Save");
  await expect(manager.root.getByRole("row", { name: "RR ROTOR R&R" })).toContainText("$175.00");

  await tab(manager, "Shop").click();
  await manager.button("Make a set-up link").click();
  const neighbour = await openShop(people, await manager.link(/\/setup\//).innerText(), "second");
  await tab(neighbour, "Price list").click();
  await expect(neighbour.text("No jobs yet.")).toBeVisible();
});

test("someone changes their password, and is signed out when deactivated", async ({ people, watchdog }) => {
  for (const status of [401, 409]) watchdog.allowRefusal(status);
  const manager = await openShop(people);
  await manager.fill({ Name: "Avery", Username: "avery", Password: "the first long phrase" });
  await manager.button("Add an account").click();
  const row = (name: string) => manager.within(manager.root.getByRole("row", { name }));
  await expect(row("Avery").root).toBeVisible();
  await expectUsable(manager);

  const avery = await people.stranger("/");
  await avery.fill({ Username: "avery", Password: "the first long phrase" });
  await loads(avery.page, () => avery.button("Sign in").click());
  await avery.link("Avery").click();
  await avery.fill({ "Present password": "the first long phrase", "New password": "the second long phrase" });
  await avery.button("Change the password").click();
  await expect(avery.text("Your password is changed")).toBeVisible();

  await manager.openDialog(row("Avery").button("Deactivate"));
  await manager.confirmDialog("Deactivate");
  await expect(row("Avery").button("Reactivate")).toBeVisible();
  await open(avery.page, "/board");
  await expect(avery.heading("Sign in")).toBeVisible();

  await manager.openDialog(row("Morgan").button("Deactivate"));
  await dialog(manager).button("Deactivate").click();
  await expect(manager.dialog).toContainText("Morgan is the only active manager.");
});
