import type { Context, Runner } from "@baluster/core";
import { type AdapterOptions, guardRun } from "@baluster/core/adapter";
import { guardClient } from "./client.js";
import { guardServer } from "./server.js";

interface ServerLike {
  readonly elicitInput: unknown;
}

type Guardable = ServerLike | { readonly server: ServerLike } | { readonly callTool: unknown };

/** The second argument of a server's handlers, in the SDK that it comes from. */
type HandlerContextOf<Target> = Target extends { readonly server: infer Server }
  ? HandlerContextOf<Server>
  : Target extends { fallbackRequestHandler?: (request: never, context: infer Given) => unknown }
    ? Given
    : never;

/** The context of the checks. On a server it may be a function, which gives each request its own. */
export type ContextSource<Target, Deps = unknown> =
  | Context<Deps>
  | (Target extends { readonly callTool: unknown }
      ? never
      : (request: HandlerContextOf<Target>) => Context<Deps> | Promise<Context<Deps>>);

/** The options of `withGuards`: those of every adapter, and one for clients. */
export interface McpOptions extends AdapterOptions {
  /**
   * For a client: passes the server's instructions and its listings, with their descriptions of tools, through the
   * guards of the `toolResult` stage. A blocked string is emptied. Default: false.
   */
  readonly checkDescriptions?: boolean;
}

const guarded = new WeakSet<object>();

const misuse = (problem: string) => new TypeError(`[baluster] withGuards ${problem}`);

/**
 * Guards the tool calls and results of an MCP server or client. A server is changed in place and given back. For a
 * client you get a guarded view, and the client itself stays unguarded.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { withGuards } from "@baluster/mcp";
 * import { pii } from "@baluster/pii";
 * import { McpServer } from "@modelcontextprotocol/server";
 *
 * const runner = createRunner({ guards: [pii()] });
 * export const server = withGuards(runner, new McpServer({ name: "crm", version: "1.0.0" }));
 * ```
 */
export function withGuards<Target extends Guardable, Deps = unknown>(
  runner: Runner<Deps>,
  target: Target,
  context?: ContextSource<NoInfer<Target>, Deps>,
  mcpOptions?: McpOptions,
): Target {
  const { checkDescriptions = false, ...options } = mcpOptions ?? {};
  if (typeof checkDescriptions !== "boolean") throw misuse('takes true or false as "checkDescriptions"');
  const run = guardRun(runner, typeof context === "function" ? {} : (context as Context<Deps>), options);
  const notes = guardRun(runner, run.context as Context<Deps>);
  const side = Object(Object(target).server ?? target);
  if (guarded.has(side)) throw misuse("was given a server or client that is guarded already");

  if (typeof side.callTool === "function") {
    if (typeof context === "function") throw misuse("takes a client's context as an object, not a function");
    const view = guardClient(run, notes, runner.store, target, checkDescriptions);
    guarded.add(view);
    return view;
  }
  if (typeof side.elicitInput !== "function")
    throw misuse("takes an McpServer, a Server or a Client after the runner");
  if (checkDescriptions) throw misuse('takes "checkDescriptions" for a client only');
  const runFor =
    typeof context === "function"
      ? async (request: unknown) => guardRun(runner, await context(request as never), options)
      : undefined;
  guardServer(run, notes, runFor, runner.store, side, target);
  guarded.add(side);
  return target;
}
