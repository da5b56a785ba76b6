// A walk-in at the demo shop, whose jobs are agreed at the counter.

import type { People } from "./people";
import type { Advisor } from "./roles";

export const PLATE = "WLK 482";

export const ALTERNATOR = "Replace alternator";
export const OIL_CHANGE = "Change oil and filter";
/** Labour of 70, and 4.7 litres at 9.50 and a filter at 10 with 7.25% on them. */
export const OIL_CHANGE_TOTAL = "$128.61";

/** From "Checked in", takes the advisor to the visit, and the customer and the assigned technician to their pages. */
export async function gather(people: People, advisor: Advisor) {
  const customer = await people.customer(await advisor.customerLink());
  await advisor.openVisit();
  const worker = await customer.technicianName();
  return { advisor, customer, worker, technician: await people.technician(worker, PLATE) };
}

export async function forOilChange(people: People) {
  const advisor = await people.advisor();
  await advisor.enterCar(PLATE);
  await advisor.counter.addFromPriceList(OIL_CHANGE);
  await advisor.checkInAgreed(OIL_CHANGE_TOTAL);
  return gather(people, advisor);
}
