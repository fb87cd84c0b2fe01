import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { anthropicMessages } from "./formats/anthropic-messages.js";
import { chatCompletions } from "./formats/chat-completions.js";
import { responses } from "./formats/responses.js";
import { blocksOf, type Turn } from "./turn.js";
import type { WireFormat } from "./wire-format.js";

/** The answers, in order. One may be a function of the request's body. */
export type Script = readonly (Turn | ((body: string) => Turn))[];

/** A stand-in for a model provider. */
export interface ScriptedServer {
  /** The base URL to give a client. */
  readonly url: string;
  /** The body of each request so far, as it arrived. */
  readonly bodies: readonly string[];
  /** How many answers the client hung up on. */
  readonly hangUps: number;
  /** Stops listening, and ends open connections. */
  close(): Promise<void>;
}

/** The options of `scriptedServer`. */
export interface ScriptedServerOptions {
  /** The first that accepts a request answers it. Default: Chat Completions, Responses and Anthropic's Messages. */
  readonly formats?: readonly WireFormat[];
}

const asksForStream = (_path: string, body: string): boolean => JSON.parse(body).stream === true;

const serverSentEvent = (event: object): string =>
  `${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;

function sendJson(reply: ServerResponse, status: number, body: unknown): void {
  reply.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

async function answer(
  reply: ServerResponse,
  format: WireFormat,
  turn: Turn,
  serial: number,
  stream: boolean,
) {
  const { raw, status = 200, edit } = turn;
  const edited = (sent: object) => (edit ? edit(JSON.parse(JSON.stringify(sent))) : sent);
  reply.setHeader("x-request-id", `req_${serial}`).setHeader("request-id", `req_${serial}`);
  if (!stream || status !== 200) {
    return sendJson(reply, status, edited(raw ?? format.whole(blocksOf(turn), serial)));
  }
  reply.writeHead(200, { "content-type": "text/event-stream" });
  for await (const event of Array.isArray(raw) ? raw : format.events(blocksOf(turn), serial)) {
    reply.write((format.frame ?? serverSentEvent)(edited(event)));
  }
  reply.end(format.end);
}

/**
 * Starts a server on loopback that answers each request with the script's next turn, whole or streamed as asked.
 *
 * @example
 * const server = await scriptedServer([{ text: "Hello." }]);
 * const client = new OpenAI({ baseURL: server.url, apiKey: "none" });
 */
export async function scriptedServer(
  script: Script,
  { formats = [chatCompletions, responses, anthropicMessages] }: ScriptedServerOptions = {},
): Promise<ScriptedServer> {
  const bodies: string[] = [];
  let hangUps = 0;
  const server = createServer(async (request, reply) => {
    // So that the same script gives the same bytes.
    reply.sendDate = false;
    reply.on("close", () => {
      if (!reply.writableEnded) hangUps++;
    });
    try {
      const { url: path = "" } = request;
      const body = await text(request);
      const serial = bodies.push(body);
      const format = formats.find((one) => one.accepts(path));
      if (!format) throw new Error(`no wire format accepts the path ${path}`);
      const next = script[serial - 1];
      if (!next) throw new Error(`the script has no turn ${serial}`);
      const turn = typeof next === "function" ? next(body) : next;
      await answer(reply, format, turn, serial, (format.streams ?? asksForStream)(path, body));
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
