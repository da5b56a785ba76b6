import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** A model that refuses every request, so that the rules take over, but leaves one agent waiting. */
export class MockModel {
  /** Whether an agent is stuck in its request. That happens once. */
  holding = false;

  private readonly http = createServer((request, response) => {
    const answer = (body: unknown) => {
      const { tools = [] } = body as { tools?: { function: { name: string } }[] };
      if (!this.holding && tools.some((tool) => tool.function.name === this.hangsAt)) {
        this.holding = true;
        return;
      }
      response.writeHead(400, { "content-type": "application/json" });
      response.end(JSON.stringify({ error: { message: "The mock does not think." } }));
    };
    // The server may be killed halfway through a request.
    json(request).then(answer, () => response.destroy());
  });

  constructor(private readonly hangsAt: string | undefined) {}

  async listen() {
    await once(this.http.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}/v1`;
  }

  close() {
    this.http.close().closeAllConnections();
  }
}
