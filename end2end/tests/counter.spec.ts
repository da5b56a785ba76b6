import { expect, test } from "../support/fixtures";
import { STAFF } from "../support/people";
import { expectPhoto, samplePhoto } from "../support/photo";
import { forOilChange, gather, OIL_CHANGE, OIL_CHANGE_TOTAL, PLATE } from "../support/walk-in";

test("an oil change needs the advisor only at check-in and hand-over", async ({ people }) => {
  const advisor = await people.advisor();
  await advisor.enterCar(PLATE);
  await advisor.fill({ Complaint: "Oil change, please." });
  await advisor.button(`Agree now: ${OIL_CHANGE} · $70.00`).click();
  await advisor.checkInAgreed(OIL_CHANGE_TOTAL);
  const { customer, technician, worker } = await gather(people, advisor);

  await technician.complete([OIL_CHANGE]);
  await (await people.inspector(worker, PLATE)).passInspection();
  await expect(customer.heading("Your car is ready")).toBeVisible();
  // Nothing was diagnosed, so there is no fee.
  await expect(customer.invoice.getByRole("listitem")).toHaveText([new RegExp(OIL_CHANGE)]);
  await expect(customer.invoice).toContainText(OIL_CHANGE_TOTAL);
  await advisor.handOver();
  await expect(customer.heading("Handed over")).toBeVisible();
});

test("a photo goes with the check-in, and a format that cannot be read is named", async ({ people, watchdog }) => {
  watchdog.allowRefusal(409);
  const advisor = await people.advisor();
  await advisor.enterCar(PLATE);

  await advisor.upload("dent.jpg", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1"));
  await expect(advisor.root.getByRole("alert")).toHaveText("This is a HEIC file. Send a JPEG, PNG or WebP photo.");
  await advisor.upload("dent.png", samplePhoto());
  await expectPhoto(advisor.root);
  await expect(advisor.root.getByRole("alert")).toBeHidden();

  await advisor.checkIn("The brakes squeal.");
  await advisor.openVisit();
  await expectPhoto(advisor.card("Complaint and findings"));
});

test("a bill is paid in two parts, and a credit note and its refund need the manager", async ({ people }) => {
  const { advisor, customer, technician, worker } = await forOilChange(people);
  const { payments } = advisor;
  await payments.openForm("Take a deposit", { Amount: "28.61" });
  await payments.confirmDialog("Record it");
  await technician.complete([OIL_CHANGE]);
  await (await people.inspector(worker, PLATE)).passInspection();
  await expect(customer.text("You have paid $28.61, and $100.00 is still to pay.")).toBeVisible();

  const payment = await payments.openForm("Take payment");
  await expect(payment.field("Amount")).toHaveValue("100.00");
  await payment.select("Method").selectOption({ label: "Cash" });
  await payments.confirmDialog("Record it");
  await expect(payments.root).toContainText(/Deposit \(Card\).*Payment \(Cash\).*Paid in full/);

  await payments.openForm("Credit note", { Parts: "10", Reason: "The filter was on offer." });
  await payments.confirmDialog("Issue the credit note");
  await expect(advisor.text("That needs the manager, who has been asked.")).toBeVisible();
  await expect(payments.text("Paid in full")).toBeVisible();

  const manager = await people.manager(advisor.page.url());
  // With its tax.
  await manager.openDialog(manager.card("Issue a credit note for $10.73").getByRole("button", { name: "Review" }));
  await expect(manager.dialog).toContainText("The filter was on offer.");
  await manager.approve();
  await expect(payments.text("The shop holds $10.73")).toBeVisible();
  await manager.payments.openForm("Refund");
  await manager.confirmDialog("Refund");
  await expect(payments.text("Paid in full")).toBeVisible();

  await expect(customer.invoice).toContainText(OIL_CHANGE_TOTAL);
  await customer.link(/^Credit note/).click();
  await expect(customer.root.getByRole("main")).toContainText(/The filter was on offer.*Total\s*\$10\.73/);
  await expect(customer.text(`Issued by ${STAFF.manager}.`)).toBeVisible();
});
