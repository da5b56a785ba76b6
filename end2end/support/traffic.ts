import type { BrowserContext, Page } from "@playwright/test";

/** Records the pages, answers and WebSocket frames that a context receives. Code and styles are left out. */
export function recordTraffic(context: BrowserContext) {
  const pages: Promise<string>[] = [];
  const answers: Promise<string>[] = [];
  const frames: string[] = [];
  context.on("requestfinished", (request) => {
    const list = request.isNavigationRequest() ? pages : request.url().includes("/api/") ? answers : undefined;
    list?.push(request.response().then((response) => response?.text() ?? ""));
  });
  const listen = (page: Page) =>
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload.toString())));
  context.pages().forEach(listen);
  context.on("page", listen);

  return async () => ({
    pages: (await Promise.all(pages)).join("\n"),
    answers: (await Promise.all(answers)).join("\n"),
    frames: frames.join("\n"),
  });
}
