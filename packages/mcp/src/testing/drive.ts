// MCP has no model, so a small host stands in front. It checks what the user and the model write, and never
// a tool's call or result: those are left to the adapter.
import { GuardrailError, type Message } from "@baluster/core";
import { guardRun } from "@baluster/core/adapter";
import type { Client } from "@modelcontextprotocol/client";
import type { Driver, Job } from "../../../testkit/src/testing/index.ts";
import { withGuards } from "../index.js";
import { addSupportTools, type Link, v1, v2, v2Http } from "./links.ts";

interface Call {
  readonly id: string;
  readonly name: string;
  readonly arguments: Record<string, unknown>;
}

/** `waitsOn` is what a paused call needs in order to go on. */
type CallTool = (call: Call, waitsOn?: string) => Promise<{ result: object } | { waitsOn: string }>;

async function complete(job: Job, history: Message[]): Promise<any> {
  const checked = await guardRun(job.runner, job.context).input(history);
  const messages = checked.map((message, at) => (message.role === "tool" ? history[at] : message));
  const response = await fetch(`${job.url}/chat/completions`, {
    method: "POST",
    body: JSON.stringify({ messages }),
  });
  return response.json();
}

async function host(job: Job, callTool: CallTool): ReturnType<Driver> {
  const paused = JSON.parse(job.resume?.state ?? "{}");
  const history: any[] = paused.history ?? [...job.messages];
  let totalTokens = 0;
  for (;;) {
    const calls: any[] = history.at(-1).tool_calls ?? [];
    const outcomes = await Promise.all(
      calls.map(({ id, function: { name, arguments: json } }) =>
        callTool({ id, name, arguments: JSON.parse(json) }, paused.waitsOn),
      ),
    );
    for (const [at, outcome] of outcomes.entries()) {
      if ("waitsOn" in outcome)
        return { text: "", history, totalTokens, state: JSON.stringify({ history, ...outcome }) };
      job.onShown(outcome.result);
      history.push({ role: "tool", tool_call_id: calls[at].id, content: JSON.stringify(outcome.result) });
    }
    const { choices, usage } = await complete(job, history);
    const { message } = choices[0];
    totalTokens += usage.total_tokens;
    history.push(message);
    if (!message.tool_calls?.length) return { text: message.content, history, totalTokens };
  }
}

const throughGuardedServer =
  (job: Job, client: Client): CallTool =>
  async ({ id: _id, ...params }, waitsOn) => {
    const answer = { action: "accept", content: { approve: job.resume?.approved } };
    const retry = waitsOn && { inputResponses: { [waitsOn]: answer } };
    const result = await client
      .callTool(
        { ...params, ...retry },
        client.getProtocolEra?.() === "modern" ? { allowInputRequired: true } : undefined,
      )
      .catch((error) => {
        // An error's class does not cross the wire. Its `data` names it.
        throw error.data ?? error;
      });
    const [key] = Object.keys(result.inputRequests ?? {});
    return key ? { waitsOn: key } : { result };
  };

const throughGuardedClient =
  ({ runner, context, options, resume }: Job, client: Client): CallTool =>
  async ({ id, ...params }, waitsOn) => {
    // An answer fails if the request is no longer open. The call is still sent, to see that it does not run.
    if (waitsOn) await runner[resume?.approved ? "approve" : "reject"](waitsOn, {}, context).catch(() => {});
    try {
      return {
        result: await withGuards(runner, client, { ...context, toolCallId: id }, options).callTool(params),
      };
    } catch (error) {
      if (GuardrailError.is(error) && error.request) return { waitsOn: error.request.id };
      throw error;
    }
  };

const driver =
  (link: Link, side: "server" | "client"): Driver =>
  async (job) => {
    const client = await link({
      build: (server) =>
        addSupportTools(
          side === "server" ? withGuards(job.runner, server, job.context, job.options) : server,
          job.tools,
        ),
      answer: () => ({ action: "cancel" }),
    });
    try {
      return await host(job, (side === "server" ? throughGuardedServer : throughGuardedClient)(job, client));
    } finally {
      await client.close();
    }
  };

export const serverV1 = driver(v1, "server");
export const serverV2 = driver(v2, "server");
export const serverV2Http = driver(v2Http, "server");
export const clientV1 = driver(v1, "client");
export const clientV2 = driver(v2, "client");
export const clientV2Http = driver(v2Http, "client");
