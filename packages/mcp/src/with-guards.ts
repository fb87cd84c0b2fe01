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

/** On a server, a function gives each request its own context. */
export type ContextSource<Target, Deps = unknown> =
  | Context<Deps>
  | (Target extends { readonly callTool: unknown }
      ? never
      : (request: HandlerContextOf<Target>) => Context<Deps> | Promise<Context<Deps>>);

const guarded = new WeakSet<object>();

const misuse = (problem: string) => new TypeError(`[baluster] withGuards ${problem}`);

/**
 * Guards a server in place and gives it back. Of a client it gives a guarded view, and leaves the client as it is.
 *
 * @example
 * const server = withGuards(runner, new McpServer({ name: "crm", version: "1.0.0" }));
 */
export function withGuards<Target extends Guardable, Deps = unknown>(
  runner: Runner<Deps>,
  target: Target,
  context?: ContextSource<NoInfer<Target>, Deps>,
  options?: AdapterOptions,
): Target {
  const run = guardRun(runner, typeof context === "function" ? {} : (context as Context<Deps>), options);
  const notes = guardRun(runner, run.context as Context<Deps>);
  const side = Object(Object(target).server ?? target);
  if (guarded.has(side)) throw misuse("was given a server or client that is guarded already");

  if (typeof side.callTool === "function") {
    if (typeof context === "function") throw misuse("takes a client's context as an object, not a function");
    const view = guardClient(run, notes, runner.store, target);
    guarded.add(view);
    return view;
  }
  if (typeof side.elicitInput !== "function")
    throw misuse("takes an McpServer, a Server or a Client after the runner");
  const runFor =
    typeof context === "function"
      ? async (request: unknown) => guardRun(runner, await context(request as never), options)
      : undefined;
  guardServer(run, notes, runFor, runner.store, side, target);
  guarded.add(side);
  return target;
}
