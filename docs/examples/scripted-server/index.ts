// A stand-in for a model provider: it speaks Chat Completions and Responses on loopback, from a script.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { chatCompletion, chatCompletionChunks } from "./chat-completions.ts";
import { response, responseEvents } from "./responses.ts";
import type { Turn } from "./turn.ts";

export { type ScriptedCall, type Turn, USAGE } from "./turn.ts";

export interface ScriptedServer {
  /** The base URL to give a client. */
  readonly url: string;
  /** The body of each request so far, as it arrived. */
  readonly bodies: readonly string[];
  /** How many answers the client hung up on. */
  readonly hangUps: number;
  close(): Promise<void>;
}

function sendJson(reply: ServerResponse, status: number, body: unknown): void {
  reply.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

async function answer(reply: ServerResponse, turn: Turn, serial: number, isChat: boolean, streams: boolean) {
  const { raw, status = 200 } = turn;
  reply.setHeader("x-request-id", `req_${serial}`);
  if (!streams || status !== 200) {
    return sendJson(reply, status, raw ?? (isChat ? chatCompletion : response)(turn, serial));
  }
  reply.writeHead(200, { "content-type": "text/event-stream" });
  const events = Array.isArray(raw) ? raw : (isChat ? chatCompletionChunks : responseEvents)(turn, serial);
  for await (const event of events) {
    reply.write(`${isChat ? "" : `event: ${event.type}\n`}data: ${JSON.stringify(event)}\n\n`);
  }
  reply.end(isChat ? "data: [DONE]\n\n" : "");
}

/** Answers each request with the next turn. A turn may be a function of the request's body. */
export async function scriptedServer(
  script: readonly (Turn | ((body: string) => Turn))[],
): Promise<ScriptedServer> {
  const bodies: string[] = [];
  let hangUps = 0;
  const server = createServer(async (request, reply) => {
    reply.on("close", () => {
      if (!reply.writableEnded) hangUps++;
    });
    try {
      const body = await text(request);
      const serial = bodies.push(body);
      const next = script[serial - 1];
      if (!next) throw new Error(`the script has no turn ${serial}`);
      const turn = typeof next === "function" ? next(body) : next;
      await answer(reply, turn, serial, !request.url?.includes("/responses"), /"stream":\s*true/.test(body));
    } catch (error) {
      // Status 400, because clients retry a 500.
      if (reply.headersSent) reply.destroy();
      else sendJson(reply, 400, { error: { message: String(error) } });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    bodies,
    get hangUps() {
      return hangUps;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
