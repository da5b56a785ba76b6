import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

const event = (delta: object, finish?: string) => `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: finish }] })}\n\n`;

/** A model that refuses every request, so that the rules take over, but leaves one agent waiting. */
export class MockModel {
  /** The arguments with which it calls a tool, in place of refusing, whenever that tool is offered. */
  readonly calls = new Map<string, object>();
  private held: ServerResponse | undefined;

  private readonly http = createServer((request, response) => {
    const answer = (body: unknown) => {
      const { tools = [] } = body as { tools?: { function: { name: string } }[] };
      const offered = tools.map((tool) => tool.function.name);
      const name = offered.find((tool) => this.calls.has(tool));
      if (!this.held && offered.some((tool) => tool === this.hangsAt)) {
        this.held = response.writeHead(200, { "content-type": "text/event-stream" });
      } else if (name) {
        const call = { index: 0, id: "call", type: "function", function: { name, arguments: JSON.stringify(this.calls.get(name)) } };
        response.writeHead(200, { "content-type": "text/event-stream" });
        response.end(`${event({ tool_calls: [call] }, "tool_calls")}data: [DONE]\n\n`);
      } else {
        response.writeHead(400, { "content-type": "application/json" });
        response.end(JSON.stringify({ error: { message: "The mock does not think." } }));
      }
    };
    // The server may be killed halfway through a request.
    json(request).then(answer, () => response.destroy());
  });

  constructor(private readonly hangsAt: string | undefined) {}

  /** Whether an agent has been left waiting. That happens once. */
  get holding() {
    return this.held !== undefined;
  }

  /** Streams text to the agent that waits. */
  say(content: string) {
    this.held?.write(event({ content }));
  }

  breakOff() {
    this.held?.destroy();
  }

  async listen() {
    await once(this.http.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}/v1`;
  }

  close() {
    this.http.close().closeAllConnections();
  }
}
