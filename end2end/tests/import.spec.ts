import { readFile } from "node:fs/promises";

import { expectAccessible, expectNoSidewaysScroll } from "../support/audit";
import { expect, test } from "../support/fixtures";
import { PHONE, STAFF } from "../support/people";
import { Screen } from "../support/screen";
import { open } from "../support/watchdog";
import { CHINESE } from "../support/words";

const sample = (name: string) => readFile(new URL(`../../server/tests/samples/${name}`, import.meta.url));

test("a stock list is refused, corrected, imported once and exported", async ({ people }) => {
  const manager = await people.manager("/import");
  await manager.select("What it holds").selectOption("Parts");

  await manager.upload("sample.csv", await sample("refuse-bad-price.csv"));
  await expect(manager.text("Row 3, column C (price): “on request” is not a number.")).toBeVisible();
  await expect(manager.button("Import")).toBeHidden();
  await expectAccessible(manager.page);

  await manager.upload("stock.xlsx", await sample("workbook.xlsx"));
  await expect(manager.root.getByRole("row", { name: "4 00417-220 Brake disc, rear 1280.50 4" })).toBeVisible();
  await expectAccessible(manager.page);
  await manager.button("Import").click();
  await expect(manager.text(/^Imported: \d added, \d changed, 0 unchanged/)).toBeVisible();

  await manager.upload("sample.csv", await sample("chinese-excel-gbk.csv"));
  await expect(manager.text("Everything in this file is on record already.")).toBeVisible();

  const download = manager.page.waitForEvent("download");
  await manager.link("Export CSV: Parts").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain('00417-220,"Brake disc, rear",,1280.50,4,');
});

test("an unknown column is mapped, and a doubtful number is asked about", async ({ people }) => {
  const manager = await people.manager("/import");
  await manager.select("What it holds").selectOption("Labour prices");
  await manager.upload("sample.csv", "Job;Preis\nSample engine swap;1.280");
  await expect(manager.text("A new job needs a price or its hours.")).toBeVisible();

  await manager.select("Price").selectOption("B (Preis)");
  await manager.button("Check again").click();
  const question = manager.select("What does “1.280” in row 2 mean?");
  await expect(question).toHaveValue("");
  await expect(manager.button("Import")).toBeHidden();

  await question.selectOption({ label: "1280" });
  await manager.button("Check again").click();
  await expect(manager.root.getByRole("row", { name: "2 Sample engine swap 1280.00" })).toBeVisible();
  await manager.button("Import").click();
  await expect(manager.text("Imported: 1 added, 0 changed, 0 unchanged.")).toBeVisible();
});

test("an advisor imports on a phone in Chinese, and is told the size limit", async ({ people }) => {
  people.words = CHINESE;
  const advisor = new Screen(await people.tab(PHONE, STAFF.advisor), CHINESE);
  await open(advisor.page, "/import");
  await expect(advisor.select("表格内容").getByRole("option")).toHaveText(["客户", "车辆", "维修记录"]);

  await advisor.upload("large.csv", Buffer.alloc(26 * 1024 * 1024));
  await expect(advisor.text("文件超过 25 MB 的上限")).toBeVisible();

  await advisor.upload("sample.csv", "客户姓名,手机号\n示例张伟,13800000000\n示例李娜,13800000000");
  await expect(advisor.text("将新增 2 条")).toBeVisible();
  await expectNoSidewaysScroll(advisor.page);
  await advisor.button("导入").click();
  await expect(advisor.text("导入完成：新增 2 条")).toBeVisible();
});
