import { expect } from "@playwright/test";

import { Screen } from "./screen";

export class Advisor extends Screen {
  async findCar(plate: string) {
    await this.root.getByRole("searchbox", { name: "Find the car" }).fill(plate);
    await this.root.getByRole("button", { name: plate }).click();
  }

  /** Checks in the car that the form holds, with the complaint that it holds unless given another. */
  async checkIn(complaint?: string) {
    if (complaint) await this.field(this.words.complaint).fill(complaint);
    await this.root.getByRole("checkbox", { name: this.words.feeConsent }).check();
    await this.audit();
    await this.button(this.words.checkIn).click();
  }

  customerLink() {
    return this.link(/\/track\//).innerText();
  }

  async openVisit() {
    await this.link(this.words.openVisit).click();
    await expect(this.activity.first()).toBeVisible();
  }

  get estimate() {
    return this.card(this.words.estimate);
  }

  /** The jobs in the open dialog, apart from the findings that it also lists. */
  get proposedJobs() {
    return this.dialog.getByRole("list").last().getByRole("listitem");
  }

  async review() {
    await this.openDialog(this.estimate.getByRole("button", { name: this.words.review }));
  }

  async approve() {
    await this.confirmDialog(this.words.approve);
  }

  async sendEstimate() {
    await this.review();
    await this.approve();
  }

  async reject(reason: string) {
    await this.button("Reject").click();
    await this.field("Reason").fill(reason);
    await this.audit();
    await this.confirmDialog("Reject with this reason");
  }

  async handOver() {
    await this.openDialog(this.button(this.words.handOver));
    await this.confirmDialog(this.words.release);
  }
}

export type Finding = { check: string; wheel?: string } & ({ outcome: string } | { reading: string });

export class Technician extends Screen {
  async report(finding: Finding) {
    const card = this.card(finding.check);
    if ("reading" in finding) await card.getByRole("textbox", { name: this.words.reading }).fill(finding.reading);
    else await card.getByRole("radio", { name: finding.outcome }).check();
    if (finding.wheel) await card.getByRole("radio", { name: finding.wheel }).check();
    await this.audit();
    await card.getByRole("button", { name: this.words.report, exact: true }).click();
    await expect(card).toBeHidden();
  }

  async complete(jobs: string[]) {
    await expect(this.button(this.words.markDone)).toHaveCount(jobs.length);
    await this.audit();
    for (const job of jobs) {
      await this.card(job).getByRole("button", { name: this.words.markDone }).click();
      await expect(this.card(job)).toBeHidden();
    }
  }

  async failInspection(item: string | RegExp) {
    await this.root.getByRole("checkbox", { name: item }).check();
    await this.audit();
    await this.button(this.words.reportFaults).click();
    await expect(this.button(this.words.reportFaults)).toBeHidden();
  }

  async passInspection() {
    await this.openDialog(this.button(this.words.pass));
    await this.confirmDialog(this.words.confirmPass);
  }
}

export class Customer extends Screen {
  /** Newest first. */
  get updates() {
    return this.card(this.words.updates).getByRole("listitem");
  }

  async technicianName() {
    const told = await this.text(this.words.assigned).innerText();
    return told.replace(this.words.assigned, "$1");
  }

  async tick(jobs: string[]) {
    for (const job of jobs) await this.root.getByRole("checkbox", { name: job }).check();
  }

  async reviewChoice() {
    await this.audit();
    await this.openDialog(this.button(this.words.continue));
  }

  async confirm() {
    await this.confirmDialog(this.words.confirm);
  }

  async consent(jobs: string[]) {
    await this.tick(jobs);
    await this.reviewChoice();
    await this.confirm();
  }
}
