import { onTestFinished } from "vitest";
import {
  anthropicMessages,
  CONTEXT,
  EMAIL,
  scriptedServer,
  supportTools,
  type Turn,
  watchedRunner,
} from "../../../testkit/src/testing/index.ts";
import { type AdapterOptions, withGuards } from "../index.js";
import { clientAt } from "./drive.ts";

/** A user's request that holds an e-mail address. */
export const ASK = `I am ${EMAIL}. Please refund my order.`;
/** A scripted reply that ends the run. */
export const DONE = { text: "Done." };
/** The model's name in requests. */
export const model = "scripted";
/** A request with one user message. */
export const ask = (content = ASK) => ({
  model,
  max_tokens: 100,
  messages: [{ role: "user" as const, content }],
});

/** Other endpoints are answered too, and a batch's results as lines of JSON. */
const formats = [
  {
    ...anthropicMessages,
    accepts: (path: string) => path.endsWith("/results"),
    streams: () => true,
    frame: (line: object) => `${JSON.stringify(line)}\n`,
  },
  {
    ...anthropicMessages,
    accepts: () => true,
    streams: (_: string, body: string) => body.includes('"stream":true'),
  },
];

/** One test's server, runner and guarded client. */
export async function scene(
  script: (Turn | (() => Turn))[] = [],
  policy: Parameters<typeof watchedRunner>[0] = {},
  options?: AdapterOptions,
) {
  const server = await scriptedServer(script, { formats });
  onTestFinished(server.close);
  const { runner, uninspected } = watchedRunner(policy);
  const plain = clientAt(server.url);
  const client = withGuards(runner, plain, CONTEXT, options);
  const sent = (at = 0) => JSON.parse(server.bodies[at] ?? "null");
  return { server, sent, runner, plain, client, uninspected, ...supportTools() };
}
