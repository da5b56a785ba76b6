import { expect, test } from "../support/fixtures";
import { expectUsable } from "../support/office";
import type { Screen } from "../support/screen";
import { loads, open } from "../support/watchdog";

async function addCustomer(advisor: Screen, Name: string, Phone: string) {
  await open(advisor.page, "/customers");
  await advisor.button("Add a customer").click();
  await advisor.fill({ Name, Phone });
  await loads(advisor.page, () => advisor.button("Save").click());
}

/** From anywhere, by the keyboard alone. */
async function search({ page }: Screen, text: string) {
  await page.keyboard.press("/");
  await page.keyboard.type(text);
  await loads(page, () => page.keyboard.press("Enter"));
}

test("two people share a phone until they are merged, and an outdated edit loses nothing", async ({ people, watchdog }) => {
  watchdog.allowRefusal(409);
  const advisor = await people.advisor("/customers");
  await addCustomer(advisor, "Zhang Wei", "138 0000 0001");
  await addCustomer(advisor, "张伟", "13800000001");
  const colleague = await people.manager(advisor.page.url());

  await advisor.button("Edit").click();
  await advisor.fill({ Email: "wei@example.com" });
  await advisor.confirmDialog("Save");
  await expect(advisor.text("wei@example.com")).toBeVisible();

  await colleague.button("Edit").click();
  await colleague.fill({ Address: "示例路 1 号" });
  await colleague.button("Save").click();
  await expect(colleague.dialog).toContainText("someone changed this after you opened the page");
  await expect(colleague.field("Address")).toHaveValue("示例路 1 号");

  await expectUsable(advisor);
  await advisor.openDialog(advisor.button("Merge"));
  await expect(advisor.dialog).toContainText("Merge Zhang Wei into 张伟");
  await advisor.confirmDialog("Merge");
  await expect(advisor.heading("Possible duplicates")).toBeHidden();
  await search(advisor, "0000 0001 138");
  await expect(advisor.card("Customers").getByRole("link")).toHaveText(["张伟"]);
});

test("a past visit's car is found, has its reading corrected and changes hands", async ({ people }) => {
  const advisor = await people.advisor("/visits");
  const handedOver = advisor.root.getByRole("row").filter({ hasText: "$" }).first();
  const plate = await handedOver.getByRole("cell").nth(1).innerText();
  await addCustomer(advisor, "Robin Buyer", "555 0142");
  await search(advisor, plate.toLowerCase());
  await expectUsable(advisor);
  await advisor.card("Cars").getByRole("link").first().click();

  await advisor.button("Correct").first().click();
  await advisor.fill({ Odometer: "154754" });
  await advisor.confirmDialog("Save");
  await expect(advisor.card("Owner and car")).toContainText("154,754 mi");

  await advisor.button("Edit").click();
  await advisor.fill({ "VIN (optional)": "wvg zzz5nz ew000001" });
  await advisor.confirmDialog("Save");
  await expect(advisor.text("check digit does not match")).toBeVisible();
  await expectUsable(advisor);

  await advisor.button("Change the owner").click();
  await advisor.dialog.getByRole("searchbox").fill("buyer");
  await advisor.dialog.getByRole("radio", { name: "Robin Buyer" }).check();
  await advisor.confirmDialog("Save");
  await advisor.link("Robin Buyer").click();
  await expect(advisor.heading("Robin Buyer")).toBeVisible();
  await expect(advisor.card("Visits")).toContainText(plate);
});
