// Real servers and clients of both SDKs, joined in this process.
import { Client, InMemoryTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Job } from "../../../testkit/src/testing/index.ts";

export const INFO = { name: "support", version: "1.0.0" };

export interface Ends {
  /** Registers tools and guards. Over HTTP it runs for every request. */
  build(server: McpServer): void;
  /** The client's answer to a form. Without it, the client has no elicitation. */
  answer?: ((params: { message: string }) => any) | undefined;
  /** The modes of elicitation that the client names. Default: none, which means forms. */
  modes?: Record<string, Record<string, never>> | undefined;
}

/** Version 1 is given the types of version 2: the tests use only what the two share. */
export type Link = (ends: Ends) => Promise<Client>;

const SERVER_OPTIONS = { capabilities: { logging: {} } };

function built(server: unknown, { build }: Ends): McpServer {
  build(server as McpServer);
  return server as McpServer;
}

async function inMemory(server: McpServer, client: Client): Promise<Client> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  far.sessionId = "session-1";
  await server.connect(far);
  await client.connect(near);
  return client;
}

const capabilities = ({ answer, modes = {} }: Ends) => ({
  sampling: {},
  ...(answer && { elicitation: modes }),
});

function clientV2(ends: Ends, options: object = {}): Client {
  const client = new Client(INFO, { capabilities: capabilities(ends), ...options });
  if (ends.answer) client.setRequestHandler("elicitation/create", ({ params }) => ends.answer?.(params));
  return client;
}

export const v1: Link = (ends) => {
  const client = new ClientV1(INFO, { capabilities: capabilities(ends) });
  if (ends.answer) client.setRequestHandler(ElicitRequestSchema, ({ params }) => ends.answer?.(params));
  return inMemory(built(new McpServerV1(INFO, SERVER_OPTIONS), ends), client as never);
};

/** A revision of 2025, in which the server sends requests of its own. */
export const v2: Link = (ends) => inMemory(built(new McpServer(INFO, SERVER_OPTIONS), ends), clientV2(ends));

/** Revision 2026-07-28, with a new server for every request. The handler is called directly, with no socket. */
export const v2Http: Link = async (ends) => {
  const handler = createMcpHandler(() => built(new McpServer(INFO, SERVER_OPTIONS), ends));
  const authInfo = { token: "none", clientId: "host-1", scopes: [] };
  const client = clientV2(ends, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  const fetch = (url: string | URL, init?: RequestInit) =>
    handler.fetch(new Request(url, init), { authInfo });
  await client.connect(new StreamableHTTPClientTransport(new URL("http://localhost/mcp"), { fetch }));
  return client;
};

export const LINKS = [v1, v2, v2Http];

export const text = (value: string) => ({ content: [{ type: "text" as const, text: value }] });

export function addSupportTools(server: McpServer, { look_up, refund }: Job["tools"]): void {
  const both = (value: object) => ({ ...text(JSON.stringify(value)), structuredContent: { ...value } });
  const email = z.email();
  server.registerTool("look_up", { inputSchema: z.object({ email }) }, async (args) =>
    both(await look_up(args)),
  );
  server.registerTool("refund", { inputSchema: z.object({ email, amount: z.number() }) }, async (args) =>
    both(await refund(args)),
  );
}
