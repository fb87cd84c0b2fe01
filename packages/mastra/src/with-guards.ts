import type { Runner } from "@baluster/core";
import { type AdapterOptions, guardRun, Recent } from "@baluster/core/adapter";
import type { AgentConfig, AgentExecutionOptions, ToolsInput } from "@mastra/core/agent";
import { resolveModelConfig } from "@mastra/core/llm";
import type { Mastra } from "@mastra/core/mastra";
import type { RequestContext } from "@mastra/core/request-context";
import type { ChunkType } from "@mastra/core/stream";
import { type Attempts, guardResolved } from "./model.js";
import { guardStep, guardsProcessor } from "./processor.js";
import { type Guards, type RequestScopedContext, Session, shownKey } from "./session.js";
import { guardTools } from "./tools.js";

type Request = { readonly requestContext: RequestContext; readonly mastra?: Mastra };

/** Most of an agent's settings may be a function of the request. */
const resolve = async <Value>(
  setting: Value | ((request: Request) => Value | Promise<Value>),
  request: Request,
) => (typeof setting === "function" ? (setting as (request: Request) => Promise<Value>)(request) : setting);

const guardedSettings = new WeakSet<object>();

async function guardModels(session: Session, given: AgentConfig["model"], request: Request) {
  const attempts: Attempts = {};
  const guard = async (model: Parameters<typeof resolveModelConfig>[0]) =>
    guardResolved(session, await resolveModelConfig(model, request.requestContext, request.mastra), attempts);
  const chosen = await resolve(given, request);
  if (!Array.isArray(chosen)) return guard(chosen);
  return Promise.all(
    chosen.map(async (entry) =>
      entry.enabled === false ? entry : { ...entry, model: await guard(entry.model) },
    ),
  );
}

/** Cleans the tool arguments that `fullStream` shows. The tool itself still gets the originals. */
const cleanShownCalls =
  ({ shownArgs }: Guards) =>
  () =>
    new TransformStream<ChunkType, ChunkType>({
      transform(chunk, controller) {
        const isCall =
          chunk.type === "tool-call" || chunk.type === "tool-result" || chunk.type === "tool-error";
        const args = isCall && shownArgs.get(shownKey(chunk.payload.toolCallId, chunk.payload.args));
        controller.enqueue(args ? ({ ...chunk, payload: { ...chunk.payload, args } } as ChunkType) : chunk);
      },
    });

/**
 * Guards an agent's settings. One agent can serve every user, because `context` may be a function of Mastra's
 * `requestContext`. `userId` defaults to the memory's resource, and `conversationId` to its thread.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { withGuards } from "@baluster/mastra";
 * import { pii } from "@baluster/pii";
 * import { Agent } from "@mastra/core/agent";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const settings = { id: "support", name: "Support", instructions: "Help.", model: "provider/model" };
 * const agent = new Agent(withGuards(runner, settings, { userId: "user-1", conversationId: "chat-1" }));
 * ```
 */
export function withGuards<
  const Id extends string = string,
  Tools extends ToolsInput = ToolsInput,
  Output = undefined,
  Values = unknown,
  Deps = unknown,
>(
  runner: Runner<Deps>,
  settings: AgentConfig<Id, Tools, Output, Values>,
  context?: RequestScopedContext<Deps, Values>,
  options?: AdapterOptions,
): AgentConfig<Id, Tools, Output, Values> {
  guardRun(runner, typeof context === "function" ? {} : context, options);
  if (!settings?.model || "generate" in settings) {
    throw new TypeError(
      "[baluster] withGuards takes an agent's settings: new Agent(withGuards(runner, { id, name, instructions, model }))",
    );
  }
  // With two layers of guards, each tool call would spend its budget twice.
  if (guardedSettings.has(settings.model as object)) {
    throw new TypeError("[baluster] these settings have guards already: give withGuards the plain ones");
  }
  const plain = settings as AgentConfig;
  const guards = { runner, context, options, shownArgs: new Recent() } as Guards;
  const sessions = new WeakMap<RequestContext, Session>();
  function sessionOf({ requestContext }: Request): Session {
    const session = sessions.get(requestContext) ?? new Session(guards, requestContext);
    sessions.set(requestContext, session);
    return session;
  }

  const guarded = {
    model: (request: Request) => guardModels(sessionOf(request), plain.model, request),
    tools: async (request: Request) =>
      guardTools(sessionOf(request), await resolve(plain.tools ?? {}, request)),
    async inputProcessors(request: Request) {
      const own = await resolve(plain.inputProcessors ?? [], request);
      return [...own, guardsProcessor(sessionOf(request), own)];
    },
    async defaultOptions(request: Request) {
      const own = (await resolve(plain.defaultOptions ?? {}, request)) as AgentExecutionOptions;
      const { prepareStep, experimentalTransform = [] } = own;
      // A call's own `inputProcessors` replace the adapter's processor, so this hook guards each step too.
      const guardedStep: typeof prepareStep = async (step) => {
        const prepared = await prepareStep?.(step);
        const chosen = { model: prepared?.model ?? step.model, tools: prepared?.tools };
        return { ...prepared, ...(await guardStep(sessionOf(step as Request), chosen, step.state)) };
      };
      return {
        ...own,
        experimentalTransform: [cleanShownCalls(guards), experimentalTransform].flat(),
        prepareStep: guardedStep,
      };
    },
  };
  guardedSettings.add(guarded.model);
  return { ...settings, ...(guarded as object) };
}
