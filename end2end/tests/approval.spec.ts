import { expect, test } from "../support/fixtures";
import { STAFF } from "../support/people";
import * as q5 from "../support/q5";
import type { Advisor } from "../support/roles";
import { open } from "../support/watchdog";

test("the agent acts on the reason for a rejection", async ({ people, watchdog }) => {
  watchdog.allowRefusal(422);
  const { advisor, customer } = await q5.untilApproval(people);
  advisor.audited = true;

  await advisor.review();
  await expect(advisor.proposedJobs.filter({ hasText: "new OEM" })).toHaveCount(4);
  await advisor.button("Reject").click();
  await advisor.button("Reject with this reason").click();
  await advisor.expectMistake("Reason", /This is needed/);
  await advisor.button("Back").click();
  await advisor.reject("Too expensive for this customer.");

  await expect(advisor.estimate).toContainText("Changed as asked: cheaper parts.");
  await expect(advisor.activity.filter({ hasText: "It was rejected: “Too expensive for this customer.”" })).toBeVisible();
  await advisor.review();
  await expect(advisor.proposedJobs.filter({ hasText: "new aftermarket" })).toHaveCount(4);
  await advisor.reject("Only what is necessary.");

  await expect(advisor.estimate).toContainText("Changed as asked: fewer jobs.");
  await advisor.sendEstimate();
  await expect(customer.offer).toHaveText(
    q5.NEEDED.map((job) => new RegExp(`${job}.*new aftermarket`)),
  );
  await expect(customer.updates.filter({ hasText: "Your estimate is ready" })).toHaveCount(1);
  await expect(customer.root).not.toContainText("Too expensive");
});

test("a discount over 10% waits for the manager", async ({ people }) => {
  const { advisor, customer, plate } = await q5.untilApproval(people);
  const manager = await people.manager("/board");
  advisor.audited = true;

  await advisor.review();
  const editor = await advisor.edit("Edit");
  await editor.job("Replace brake disc, left rear").fill({ "Discount, %": "15" });
  await advisor.audit();
  await editor.send();
  await expect(advisor.text("That needs the manager, who has been asked.")).toBeVisible();
  await expect(advisor.text("Waiting for: Manager")).toBeVisible();
  await expect(advisor.estimate).toBeHidden();
  await expect(customer.text("It is with the manager.")).toBeVisible();
  await expect(customer.root.getByRole("checkbox")).toHaveCount(0);

  await manager.link(plate).filter({ hasText: "Send an estimate" }).click();
  await manager.sendEstimate();
  // 15% of the disc's labour of 95 and price of 145.
  await expect(customer.offer.first()).toContainText(/Discount\s*−\$36\.00/);
});

test("leaving the dialog decides nothing, and gives the focus back", async ({ people }) => {
  const { advisor, customer } = await q5.untilApproval(people);
  for (const key of ["Enter", "Escape"]) {
    await advisor.review();
    await advisor.page.keyboard.press(key);
    await expect(advisor.dialog).toBeHidden();
    await expect(advisor.button("Review")).toBeFocused();
  }
  await expect(customer.text("It is with your advisor.")).toBeVisible();
});

test("the inbox shows the evidence, and an approval passed to the manager is decided there", async ({ people }) => {
  const { advisor, customer, plate } = await q5.untilApproval(people);
  const item = ({ root }: Advisor) => root.getByRole("article").filter({ hasText: plate }).filter({ hasText: "Send an estimate" });
  const review = (reader: Advisor) => reader.openDialog(item(reader).getByRole("button", { name: "Review" }));

  await advisor.goTo("Approvals");
  await expect(item(advisor)).toContainText(/\$870\.10.*Waiting \d+ min.*Slow to respond.*Sticking caliper guide pins/);
  await review(advisor);
  await advisor.confirmDialog("Pass to the manager");
  await expect(item(advisor)).toBeHidden();
  await expect(customer.text("It is with the manager.")).toBeVisible();

  const manager = await people.manager("/approvals");
  await expect(item(manager)).toContainText("Needs the manager");
  await review(manager);
  await expect(manager.button("Pass to the manager")).toBeHidden();
  await manager.approve();
  await expect(customer.offer).toHaveCount(q5.JOBS.length);

  await open(manager.page, "/audit");
  const entry = manager.root.getByRole("row").filter({ hasText: "Approved: Send an estimate of $870.10" }).first();
  await expect(entry).toContainText(STAFF.manager);
});
