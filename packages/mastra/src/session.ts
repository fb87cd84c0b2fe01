import type { Context, Runner, ToolCall } from "@baluster/core";
import { type AdapterOptions, type GuardedRun, guardRun, type Recent } from "@baluster/core/adapter";
import { type ModelHost, type ModelPart, Refusals } from "@baluster/core/adapter/language-model";
import { parseArguments } from "@baluster/core/toolkit";
import { parseMemoryRequestContext } from "@mastra/core/memory";
import type { RequestContext } from "@mastra/core/request-context";

/** A context for guards, or a function that makes one for each request. */
export type RequestScopedContext<Deps = unknown, Values = unknown> =
  | Context<Deps>
  | ((request: {
      readonly requestContext: RequestContext<Values>;
    }) => Context<Deps> | Promise<Context<Deps>>);

/** What all the requests of one agent share. */
export interface Guards {
  readonly runner: Runner;
  readonly context: RequestScopedContext | undefined;
  readonly options: AdapterOptions | undefined;
  /** The cleaned arguments to show in the stream, by `shownKey`. Only calls that guards changed have an entry. */
  readonly shownArgs: Recent<string, unknown>;
}

/** Identifies a call by its id and its original arguments. */
export const shownKey = (id: string, args: unknown): string => JSON.stringify([id, args]);

/** The state that the model and the tools of one request share. */
export class Session implements ModelHost {
  readonly refusals: Refusals;
  /** Where each tool's calls are checked, by the name that the model sees: in the guarded tool, or with the reply. */
  readonly tools = new Map<string, "guarded" | "caller">();
  /** The tools that can suspend a run by themselves. */
  readonly suspending = new Set<string>();
  /** How the calls of the current step run. Mastra cannot resume a step in which two of them paused at once. */
  step: "in turn" | "at once" | "at once, and one has paused" = "in turn";
  /** Lets the calls of the current step run at once. */
  allowParallel: (() => void) | undefined;
  readonly #run: GuardedRun;

  constructor(
    readonly guards: Guards,
    readonly requestContext: RequestContext,
  ) {
    this.#run = guardRun(guards.runner, {}, guards.options);
    this.refusals = new Refusals(guards.runner);
  }

  /**
   * Builds the run anew each time, because Mastra adds the thread to the request context only after resolving the
   * model.
   */
  async run(): Promise<GuardedRun> {
    const { requestContext, guards } = this;
    const given =
      typeof guards.context === "function" ? await guards.context({ requestContext }) : guards.context;
    const memory = parseMemoryRequestContext(requestContext);
    const ids = { userId: memory?.resourceId, conversationId: memory?.thread?.id };
    return this.#run.with(ids).with(guardRun(guards.runner, given).context);
  }

  toolKind(name: string) {
    return this.tools.get(name);
  }

  /** An empty delta is enough to reset Mastra's `firstChunkMs` timer. */
  keepAlive({ type, id }: ModelPart): ModelPart {
    return { type, id, delta: "" };
  }

  async onCalls(calls: readonly ToolCall<string>[], run: GuardedRun): Promise<void> {
    const { runner, shownArgs } = this.guards;
    let parallel = calls.length > 1 && new Set(calls.map(({ id }) => id)).size === calls.length;
    for (const { id, name, args: written } of calls) {
      const args = parseArguments(written);
      const shown = await run.displayArguments(written);
      if (shown !== written) shownArgs.set(shownKey(id, args), parseArguments(shown) ?? {});
      parallel &&= (await runner.previewToolCall({ id, name, args }, run.context)).action !== "confirm";
    }
    this.step = parallel ? "at once" : "in turn";
    if (parallel) this.allowParallel?.();
  }
}
