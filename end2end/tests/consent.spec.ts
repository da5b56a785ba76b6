import { expect, test } from "../support/fixtures";
import { STAFF } from "../support/people";
import * as q5 from "../support/q5";
import { forOilChange, OIL_CHANGE, OIL_CHANGE_TOTAL, PLATE } from "../support/walk-in";

test("consent by phone to some of the jobs is all that is done and billed, and prints on the invoice", async ({ people }) => {
  const { advisor, technician, customer, plate } = await q5.untilApproval(people);
  await advisor.sendEstimate();
  const form = await advisor.enterAnswer(q5.NEEDED, "By phone");
  await form.fill({ "Who gave it": "Sam, the owner’s son", "Number called": "555 0177" });
  await advisor.confirmDialog("Record the answer");
  await expect(customer.offer).toHaveCount(0);

  await technician.complete(q5.NEEDED);
  await (await people.inspector(await customer.technicianName(), plate)).passInspection();
  await expect(customer.invoice.getByRole("listitem")).toHaveText(["Diagnosis fee", ...q5.NEEDED].map((job) => new RegExp(job)));
  await expect(advisor.card("Jobs").getByRole("listitem")).toHaveText(q5.RECOMMENDED.map((job) => new RegExp(`${job}.*Declined`)));

  await customer.link(/^Invoice/).click();
  await expect(customer.card("Consent")).toContainText(
    `Sam, the owner’s son consented by phone on 555 0177, taken by ${STAFF.advisor}, to: ${q5.NEEDED.join("; ")}.`,
  );
});

test("consent at the counter needs a signature, made after the choice of jobs", async ({ people, watchdog }) => {
  watchdog.allowRefusal(422);
  const { advisor, technician } = await q5.untilApproval(people);
  await advisor.sendEstimate();
  const form = await advisor.enterAnswer(q5.JOBS, "Signed on this screen");
  await advisor.sign();
  for (const job of q5.RECOMMENDED) await form.checkbox(job).uncheck();
  await form.button("Record the answer").click();
  await expect(form.text("Have the customer sign in the box.")).toBeVisible();

  await advisor.sign();
  await advisor.confirmDialog("Record the answer");
  const consent = advisor.card("Consent").getByRole("listitem").filter({ hasText: "by signing at the counter" });
  await expect(consent).toContainText(`to: ${q5.NEEDED.join("; ")}.`);
  await expect(consent.getByRole("img", { name: "Signature" }).locator("path")).toBeVisible();
  await technician.complete(q5.NEEDED);
});

test("a price rises only when the customer agrees again", async ({ people }) => {
  const { advisor, customer, technician, worker } = await forOilChange(people);
  const raiseLabour = async (Labour: string) => {
    const editor = await advisor.edit();
    await editor.button(`Change the price of ${OIL_CHANGE}`).click();
    await editor.job(OIL_CHANGE).fill({ Labour });
    await editor.send();
    await expect(customer.offer).toContainText(["You agreed to this job at $124.65. This is its new price."]);
  };

  await test.step("refused, the old price stands", async () => {
    await raiseLabour("150");
    await customer.reviewChoice();
    await expect(customer.dialog).toContainText("We will not charge more than you agreed to");
    await customer.confirmDialog("Decline all work");
    await expect(customer.card("Your jobs").getByRole("listitem").filter({ hasText: "Consented" })).toHaveText([/\$124\.65/]);
  });

  await test.step("accepted, the new price is billed in its place", async () => {
    await raiseLabour("90");
    await customer.consent([OIL_CHANGE]);
    await expect(advisor.card("Jobs")).toContainText("Replaced at a new price");
    await technician.complete([OIL_CHANGE]);
    await (await people.inspector(worker, PLATE)).passInspection();
    await expect(customer.invoice.getByRole("listitem")).toHaveText([/Labour\s*\$90\.00/]);
    await expect(customer.invoice).toContainText(/Total\s*\$148\.61/);
    await expect(advisor.card("Consent")).toContainText(OIL_CHANGE_TOTAL);
  });
});
