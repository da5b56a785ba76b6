import { expect, test } from "../support/fixtures";
import { finishSetUp, switchAgentsOff } from "../support/office";
import { expectPrintsWhole } from "../support/paper";
import { Technician } from "../support/roles";
import { CHINESE } from "../support/words";

test.use({ demo: false });

const NAME = "张伟";
const JOB = "Replace the rear discs 更换后刹车盘";
/** Both scripts, and a run that has nowhere to break. */
const NOTE = `${"低速刹车有异响，倒车时更明显。It is worse when cold. ".repeat(12)}Reference:`.padEnd(597, "0123456789") + "End";

test("a one-person shop's documents print whole, on A4 and Letter and in both languages", async ({ people, server }) => {
  test.slow();
  const visitor = await people.stranger(server.setupLink());
  await visitor.select("Rules and currency").selectOption({ label: "China: yuan and tax included" });
  await visitor.checkbox("People may pass the quality check on their own work").check();
  const owner = await finishSetUp(visitor);
  const atTheCar = new Technician(owner.page);
  await switchAgentsOff(owner);

  await owner.enterCar("粤BAA1234", { "Customer’s name": NAME, "VIN (optional)": "WVGZZZ5NZEW000001", "Odometer (optional)": "154754" });
  await owner.checkIn(NOTE);
  const link = await owner.customerLink();
  await owner.openVisit();
  const english = await people.customer(link);
  people.words = CHINESE;
  const chinese = await people.customer(link);

  const print = (title: string, chineseTitle: string, phrases: string[]) =>
    test.step(title, async () => {
      for (const [reader, name] of [[english, title], [chinese, chineseTitle]] as const) {
        await reader.link(name).click();
        await expect(reader.root.getByRole("heading", { level: 1 })).toContainText(name);
        await expectPrintsWhole(reader.page, [name, NAME, "粤BAA1234", ...phrases]);
        await reader.page.goBack();
      }
    });

  await owner.button("Assign").click();
  await atTheCar.diagnose({ "What is wrong": "The discs are worn", Repair: JOB, Hours: "1.5", "Part (optional)": "Brake disc" });
  const editor = await owner.edit("Open the estimate");
  await editor.part("Brake disc").typePart("equal quality", { "Number (optional)": "00417-220", Price: "640.25", Quantity: "2" });
  await editor.send();
  // An hour and a half at 200, and the discs.
  await print("Estimate, version 1", "维修报价单（第 1 版）", [NOTE, JOB, "¥1,580.50"]);

  await owner.takeConsent([JOB], "Signed on this screen");
  await atTheCar.complete([JOB]);
  await atTheCar.passInspection();
  await owner.button("Issue the invoice").click();
  await owner.payments.openForm("Credit note", { Labour: "100", Reason: NOTE });
  await owner.confirmDialog("Issue the credit note");

  // With the diagnosis fee of 150.
  await print("Invoice", "结算清单", [NOTE, JOB, "00417-220", "¥1,730.50"]);
  await print("Completion certificate", "维修竣工出厂合格证", [JOB, "Morgan"]);
  await print("Credit note", "红字结算单", [NOTE, "¥88.50", "¥11.50", "¥100.00"]);
});
