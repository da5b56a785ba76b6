import { expect, test } from "../support/fixtures";
import { gather, OIL_CHANGE, OIL_CHANGE_TOTAL, PLATE } from "../support/walk-in";

const DISCS = "Replace brake disc";

test("a late part moves the promise, and the car leaves and comes back for it", async ({ people }) => {
  test.slow();
  const clerk = await people.partsClerk("/stock?q=SMP-0004");
  const receiveOne = async () => {
    await clerk.openForm("Receive: Brake disc", { "How many came": "1" });
    await clerk.confirmDialog("It has arrived");
  };

  await test.step("the shelf turns out to be empty", async () => {
    await clerk.link("SMP-0004").click();
    await clerk.openForm("Adjust the count", { "How many are there": "0", Reason: "Rusted in storage" });
    await clerk.confirmDialog("Save");
    await expect(clerk.card("Movements")).toContainText("Counted Rusted in storage");
  });

  const advisor = await people.advisor();
  await advisor.enterCar(PLATE);
  for (const job of [OIL_CHANGE, DISCS]) await advisor.counter.addFromPriceList(job);
  const disc = advisor.counter.job(DISCS).part("Brake disc");
  await disc.radio(/new aftermarket.*To order/).check();
  await disc.fill({ Quantity: "2" });
  await advisor.checkInAgreed("$408.08");
  const { customer, technician, worker } = await gather(people, advisor);
  await advisor.payments.openForm("Take a deposit", { Amount: "100" });
  await advisor.confirmDialog("Record it");

  await test.step("one disc of the two is not enough to start", async () => {
    await expect(clerk.card("On order")).toContainText("0 of 2 received");
    await receiveOne();
    await expect(advisor.card("Receive the parts on order")).toContainText("1 here, the rest expected");
    await technician.complete([OIL_CHANGE]);
    await expect(customer.text("We are waiting for a part.")).toBeVisible();
  });

  await test.step("a later date moves the promise, once the advisor approves", async () => {
    const later = new Date(Date.now() + 10 * 24 * 60 * 60 * 1000);
    const day = later.toLocaleDateString("en-US", { month: "short", day: "numeric", timeZone: "UTC" });
    await clerk.openForm("Change the date: Brake disc", { Expected: `${later.toISOString().slice(0, 10)}T09:00` });
    await clerk.confirmDialog("Save");

    const request = advisor.card(new RegExp(`^Move the ready time from .* to ${day},`));
    await advisor.openDialog(request.getByRole("button", { name: "Review" }));
    await expect(customer.heading(/^Ready by/)).not.toContainText(`${day},`);
    await advisor.approve();
    await expect(customer.heading(/^Ready by/)).toContainText(`${day},`);
  });

  const inspector = await people.inspector(worker, PLATE);

  await test.step("the car leaves, billed for the oil change alone", async () => {
    const form = await advisor.openForm("Leave work for a return visit");
    await expect(form.checkbox(DISCS)).toBeChecked();
    await advisor.confirmDialog("Move these jobs");
    await inspector.passInspection();
    await expect(advisor.payments.text(`Still to pay: ${OIL_CHANGE_TOTAL}`)).toBeVisible();
    await advisor.handOver();
    await expect(customer.heading("Handed over")).toBeVisible();
  });

  await test.step("the return visit has the consent, the price and the deposit", async () => {
    await advisor.link("Open the return visit").click();
    await expect(advisor.heading(/Car is away.*Continues #/)).toBeVisible();
    await expect(advisor.card("Consent")).toContainText(DISCS);
    await expect(advisor.payments.text("The shop holds $100.00")).toBeVisible();

    await receiveOne();
    await expect(clerk.text("Nothing is on order.")).toBeVisible();
    await advisor.openForm(advisor.card("Bring the car back in").getByRole("button", { name: "The car is back" }));
    await advisor.confirmDialog("Check in");
    await technician.openCar(PLATE);
    await technician.complete([DISCS]);
    await inspector.openCar(PLATE);
    await inspector.passInspection();
    // Labour of 95, and two discs at 86 with 7.25% on them.
    await expect(advisor.heading("Ready to hand over: $279.47")).toBeVisible();
    await expect(advisor.payments.text("Still to pay: $179.47")).toBeVisible();
  });
});
