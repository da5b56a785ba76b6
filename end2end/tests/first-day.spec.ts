import { readFile } from "node:fs/promises";

import { expect, test } from "../support/fixtures";
import { addStaff, expectUsable, openShop, settingsTab, switchAgentsOff } from "../support/office";
import { PHONE } from "../support/people";
import { Advisor, Technician } from "../support/roles";
import { open } from "../support/watchdog";

test.use({ demo: false });

const PRICE_LIST = "Job,Hours,Price\nRR ROTOR R&R,1.2,168\nLOF,0.5,45\n后刹车盘拆装,1.2,150\n";
const DISCS = ["Replace brake disc, left rear", "Replace brake disc, right rear"];
const PADS = "Replace brake pads, rear axle";
const JOBS = [...DISCS, PADS];
/** Labour of 168 twice and 120, and parts of 80 twice and 60 with 7.25% on them. */
const TOTAL = "$691.95";

test("a new shop brings its own price list, and takes one car through with agents and one without", async ({ people, watchdog }) => {
  test.slow();
  watchdog.allowRefusal(409);
  const manager = await openShop(people);
  const advisor = await people.signIn(Advisor, await addStaff(manager, "Avery", "Advisor"));
  const technician = await people.signIn(Technician, await addStaff(manager, "Tam", "Technician"), PHONE);
  // With one technician, the quality check falls to someone else.
  const inspector = new Technician(advisor.page);

  const bringInWornDiscs = async (plate: string, car: Record<string, string>) => {
    await advisor.enterCar(plate, car);
    await advisor.checkIn("A grinding noise when braking.");
    await advisor.openVisit();
    await technician.openCar(plate);
    await technician.nameCause("Worn brake discs", "left rear");
  };

  await test.step("the manager imports the price list", async () => {
    await settingsTab(manager, "Import").click();
    await manager.select("What it holds").selectOption("Labour prices");
    await manager.upload("prices.csv", PRICE_LIST);
    await manager.button("Import").click();
    await expect(manager.text("Imported: 3 added")).toBeVisible();
  });

  await test.step("repairs that match nothing on it have no price, and cannot be sent", async () => {
    await bringInWornDiscs("FST 001", { Make: "Kia", Model: "Rio" });
    await advisor.review();
    await expect(advisor.proposedJobs).toHaveText(JOBS.map((job) => new RegExp(`${job}.*Labour\\s*No price yet`)));
    await expect(advisor.button("Approve")).toBeHidden();
    await advisor.confirmDialog("Not now");
  });

  await test.step("the advisor picks a suggestion, and types the rest", async () => {
    const editor = await advisor.edit("Price it");
    await editor.button("Send to the customer").click();
    await expect(editor.root.getByRole("alert")).toContainText("no price");

    for (const name of DISCS) {
      const job = editor.job(name);
      await expect(job.button("后刹车盘拆装 · $150.00")).toBeVisible();
      await expect(job.text("LOF")).toBeHidden();
      await job.button("RR ROTOR R&R · $168.00").click();
      await job.part("Brake disc").typePart("new aftermarket", { "Number (optional)": "00417-220", Price: "80", Cost: "50" });
      await job.checkbox("It fits the Kia Rio").check();
    }
    const pads = editor.job(PADS);
    await pads.fill({ Labour: "120" });
    await pads.typePart("new aftermarket", { Price: "60" });
    await pads.checkbox("It fits the Kia Rio").check();
    await expect(editor.root.getByTestId("totals")).toContainText(TOTAL);
    await editor.send();
  });

  await test.step("the first car is repaired and leaves", async () => {
    await advisor.takeConsent(JOBS, "By phone");
    await technician.complete(JOBS);
    await inspector.passInspection();
    // With the diagnosis fee of 95.
    await expect(advisor.heading("Ready to hand over: $786.95")).toBeVisible();
    await advisor.handOver();
    await expect(advisor.heading(/FST 001.*Handed over/)).toBeVisible();
  });

  await test.step("a second car of that model is priced at once", async () => {
    await bringInWornDiscs("FST 002", { Make: "KIA", Model: "rio" });
    await expect(advisor.heading(`Send an estimate of ${TOTAL}`)).toBeVisible();
    await advisor.review();
    await expect(advisor.dialog).not.toContainText(/No price yet|Fit not confirmed/);
    await advisor.approve();
  });

  await test.step("with agents switched off, people do every step", async () => {
    await switchAgentsOff(manager);
    await advisor.enterCar("FST 003", { Make: "Ford", Model: "Focus" });
    await advisor.checkIn("Something rattles underneath.");
    const customer = await people.customer(await advisor.customerLink());
    await advisor.openVisit();
    await expect(advisor.heading(/FST 003.*By hand/)).toBeVisible();
    await advisor.select("Technician").selectOption({ label: "Tam" });
    await advisor.button("Assign").click();

    await technician.goTo("My cars");
    await technician.link("2018 Ford Focus").click();
    await technician.diagnose({ "What is wrong": "A loose heat shield", Repair: "Refit the heat shield", Hours: "0.5" });

    const editor = await advisor.edit("Open the estimate");
    await editor.addFromPriceList("LOF");
    await editor.send();
    await customer.consent(["Refit the heat shield", "LOF"]);
    await technician.complete(["Refit the heat shield", "LOF"]);
    await inspector.passInspection();
    await advisor.button("Issue the invoice").click();
    await expect(customer.invoice.getByRole("listitem")).toHaveText([/Diagnosis fee\s*\$95\.00/, /heat shield\s*\$70\.00/, /LOF\s*\$45\.00/]);
    await advisor.payments.openForm("Take payment");
    await advisor.payments.confirmDialog("Record it");
    await advisor.handOver();
    await expect(customer.heading("Handed over")).toBeVisible();
    await expect(advisor.activity.filter({ hasText: "→" })).toHaveCount(0);
  });

  await test.step("that customer gets a copy of their data, and is erased", async () => {
    const visit = advisor.page.url();
    await open(manager.page, "/customers");
    await manager.root.getByRole("row").filter({ hasText: "FST 003" }).getByRole("link").first().click();
    const downloading = manager.page.waitForEvent("download");
    await manager.link("Download a copy").click();
    expect((await readFile(await (await downloading).path())).includes("customer.json")).toBe(true);

    await expectUsable(manager);
    await manager.openDialog(manager.button("Erase this customer"));
    await manager.confirmDialog("Erase for good");
    await expect(manager.heading("Erased customer")).toBeVisible();
    await open(advisor.page, visit);
    await expect(advisor.heading(/Ford Focus \*\*\* Handed over/)).toBeVisible();
    await expect(advisor.root).not.toContainText("rattles");
    await expect(advisor.heading("Manage")).toBeHidden();
    await expect(advisor.root).toContainText(/Invoice 2.*Robin Example · 2018 Ford Focus · FST 003/);
  });
});
