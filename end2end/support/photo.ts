import { expect, type Locator } from "@playwright/test";
import { PNG } from "pngjs";

const [WIDTH, HEIGHT] = [60, 40];

export function samplePhoto() {
  const photo = new PNG({ width: WIDTH, height: HEIGHT });
  photo.data.fill(200);
  return PNG.sync.write(photo);
}

/** The sample photo is there, and the browser could fetch and read it. */
export async function expectPhoto(place: Locator) {
  const image = place.getByRole("img", { name: "Photo 1" });
  await image.scrollIntoViewIfNeeded();
  await expect(image).toHaveJSProperty("naturalWidth", WIDTH);
}
