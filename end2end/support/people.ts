import { type Browser, type BrowserContext, type BrowserContextOptions, expect } from "@playwright/test";

import { Advisor, Customer, Technician } from "./roles";
import { Screen } from "./screen";
import type { Server } from "./server";
import { loads, open, type Watchdog } from "./watchdog";
import { ENGLISH, type Words } from "./words";

export const DESK = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

export const STAFF = {
  advisor: "Alex (demo)",
  otherAdvisor: "Bo (demo)",
  technicians: ["Chen (demo)", "Dana (demo)"],
  parts: "Fei (demo)",
  manager: "Gale (demo)",
} as const;

export type Account = Record<"Name" | "Username" | "Password", string>;

type Role<S> = new (...seat: ConstructorParameters<typeof Screen>) => S;

/** Gives each person a browser context of their own, so that they share nothing but the server. */
export class People {
  /** The browser language of those who arrive from now on. */
  words: Words = ENGLISH;
  /** See `Screen.audited`. */
  audited = false;
  private readonly contexts: BrowserContext[] = [];

  constructor(
    private readonly browser: Browser,
    readonly server: Server,
    private readonly watchdog: Watchdog,
  ) {}

  /** A blank tab, signed in as one of the demo's staff if `name` is given. */
  async tab(device: BrowserContextOptions, name?: string) {
    const context = await this.browser.newContext({ ...device, baseURL: this.server.url, locale: this.words.locale });
    this.contexts.push(context);
    await this.watchdog.watch(context);
    if (name) {
      const { staff } = await this.server.call<{ staff: { id: string; name: string }[] }>("demo");
      const data = { staff: staff.find((member) => member.name === name)?.id };
      await expect(await context.request.post("/api/demo_sign_in", { data })).toBeOK();
    }
    return context.newPage();
  }

  stranger(path: string) {
    return this.arrive(Screen, path, DESK);
  }

  advisor(path = "/check-in", name: string = STAFF.advisor) {
    return this.arrive(Advisor, path, DESK, name);
  }

  /** A manager can do all that an advisor can. */
  manager(path: string) {
    return this.advisor(path, STAFF.manager);
  }

  partsClerk(path: string) {
    return this.arrive(Screen, path, DESK, STAFF.parts);
  }

  /** Someone with an account in a shop that is not the demo. */
  async signIn<S extends Screen>(Kind: Role<S>, { Username, Password }: Account, device: BrowserContextOptions = DESK) {
    const screen = await this.arrive(Kind, "/", device);
    await screen.fill({ Username, Password });
    await loads(screen.page, () => screen.button("Sign in").click());
    return screen;
  }

  customer(link: string) {
    return this.arrive(Customer, link, PHONE);
  }

  /** Finds the car on the board, and opens its visit. */
  async technician(name: string, plate: string) {
    const technician = await this.arrive(Technician, "/board", PHONE, name);
    await technician.openCar(plate);
    return technician;
  }

  /** A technician other than the one named, for the quality check. */
  inspector(worker: string, plate: string) {
    const [first, second] = STAFF.technicians;
    return this.technician(worker === first ? second : first, plate);
  }

  async leave() {
    for (const context of this.contexts) await context.close();
  }

  private async arrive<S extends Screen>(Kind: Role<S>, path: string, device: BrowserContextOptions, name?: string) {
    const screen = new Kind(await this.tab(device, name), this.words);
    screen.audited = this.audited;
    await open(screen.page, path);
    return screen;
  }
}
