import { expect, test } from "../support/fixtures";
import { ALTERNATOR, gather, PLATE } from "../support/walk-in";

test("the same fault within warranty is linked to the first visit, and is free", async ({ people }) => {
  test.slow();
  const advisor = await people.advisor();
  await advisor.enterCar(PLATE, { "Odometer (optional)": "60000" });
  await advisor.counter.addFromPriceList(ALTERNATOR);
  await advisor.checkInAgreed("$547.11");
  const { technician, worker } = await gather(people, advisor);
  const firstVisit = new URL(advisor.page.url()).pathname;
  await technician.complete([ALTERNATOR]);
  const inspector = await people.inspector(worker, PLATE);
  await inspector.passInspection();
  await advisor.handOver();

  await advisor.goTo("Check in");
  await advisor.findCar(PLATE);
  await advisor.radio(/Yes, from visit #\d+: Replace alternator.*72,000 mi/).check();
  await advisor.fill({ "Odometer (optional)": "60400" });
  await advisor.checkIn("The battery light is on again.");
  const customer = await people.customer(await advisor.customerLink());
  await advisor.openVisit();
  await expect(advisor.link(/^Comeback of #/)).toHaveAttribute("href", firstVisit);

  await technician.openCar(PLATE);
  await technician.nameCause("Failing alternator");
  await advisor.sendEstimate();
  await expect(customer.offer).toHaveText([/Replace alternator.*Free under our warranty/]);
  await customer.consent([ALTERNATOR]);
  await technician.complete([ALTERNATOR]);
  await inspector.openCar(PLATE);
  await inspector.passInspection();

  await expect(customer.invoice).toContainText(/Free under our warranty.*Total\s*\$0\.00/);
  await expect(advisor.payments.text("Paid in full")).toBeVisible();
});
