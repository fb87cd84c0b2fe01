// Mastra sends text to some models outside the agent's loop: memory's, and the one that structures an output.
import type { Context, Message, Runner } from "@baluster/core";
import { type AdapterOptions, Recent } from "@baluster/core/adapter";
import { type MastraModelConfig, resolveModelConfig } from "@mastra/core/llm";
import { parseMemoryRequestContext } from "@mastra/core/memory";
import type { ProcessInputStepArgs } from "@mastra/core/processors";
import { RequestContext } from "@mastra/core/request-context";
import { guardedBy, guardResolved, withMethods } from "./model.js";
import { Session } from "./session.js";

/** Marks all input as `synthetic`, because Mastra sends these models replies and tool results as user messages. */
function markingSynthetic(runner: Runner): Runner {
  if (typeof runner?.checkInput !== "function") return runner;
  async function checkInput(messages: readonly Message[], context?: Context) {
    const marked = messages.map((message) => ({ ...message, synthetic: true }));
    const result = await runner.checkInput(marked, context);
    if (result.action === "block") return result;
    return { ...result, value: result.value.map(({ synthetic: _, ...message }) => message) };
  }
  return { ...runner, checkInput } as Runner;
}

const sessionOf = <Deps>(runner: Runner<Deps>, context?: Context<Deps>, options?: AdapterOptions) =>
  new Session(
    { runner: markingSynthetic(runner as Runner), context, options, shownArgs: new Recent() },
    new RequestContext(),
  );

/**
 * Guards a model that Mastra calls outside the agent's loop: the `model` of `structuredOutput`, `generateTitle` or
 * `observationalMemory`.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { guardModel } from "@baluster/mastra";
 * import { pii } from "@baluster/pii";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const model = await guardModel(runner, "provider/small", { userId: "user-1" });
 * const memoryOptions = { generateTitle: { model } };
 * ```
 */
export async function guardModel<Deps = unknown>(
  runner: Runner<Deps>,
  model: MastraModelConfig,
  context?: Context<Deps>,
  options?: AdapterOptions,
): Promise<MastraModelConfig> {
  return guardResolved(sessionOf(runner, context, options), await resolveModelConfig(model));
}

interface Embedder {
  doEmbed(request: { values: string[] }): PromiseLike<unknown>;
}

/**
 * Runs input guards on the texts that semantic recall embeds. Mastra does not tell an embedder the user or the
 * conversation, so use a runner whose guards need neither.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { guardEmbedder } from "@baluster/mastra";
 * import { pii } from "@baluster/pii";
 * import { ModelRouterEmbeddingModel } from "@mastra/core/llm";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const embedder = guardEmbedder(runner, new ModelRouterEmbeddingModel("openai/text-embedding-3-small"));
 * ```
 */
export function guardEmbedder<Model extends Embedder, Deps = unknown>(
  runner: Runner<Deps>,
  embedder: Model,
  context?: Context<Deps>,
  options?: AdapterOptions,
): Model {
  const session = sessionOf(runner, context, options);
  if (typeof embedder?.doEmbed !== "function") {
    throw new TypeError(
      "[baluster] guardEmbedder takes an embedding model: for an id, give new ModelRouterEmbeddingModel(id)",
    );
  }
  const doEmbed: Embedder["doEmbed"] = async (request) => {
    const run = await session.run();
    const checked = await run.input(request.values.map((content) => ({ role: "user", content })));
    return embedder.doEmbed({ ...request, values: checked.map(({ content }) => content) });
  };
  return withMethods(session, embedder, { doEmbed });
}

type Modelled = { readonly model?: unknown };

/** Reports as uninspected each unguarded model or embedder that this request may use outside the agent's loop. */
export async function reportOtherModels(session: Session, { agent, structuredOutput }: ProcessInputStepArgs) {
  const { requestContext } = session;
  const run = await session.run();
  async function report(what: string, given: unknown): Promise<void> {
    const model = typeof given === "function" ? await given({ requestContext }) : given;
    if (!guardedBy.has(model)) run.uninspected("input", `what Mastra sends to ${what}`);
  }
  if (structuredOutput?.model) await report("the model of structuredOutput", structuredOutput.model);

  const thread = parseMemoryRequestContext(requestContext);
  const memory = thread && (await agent?.getMemory({ requestContext }));
  if (!memory) return;
  const { semanticRecall, generateTitle, observationalMemory } = memory.getMergedThreadConfig(
    thread.memoryConfig,
  );
  if (semanticRecall) await report("the embedder of semanticRecall", memory.embedder);
  if (typeof generateTitle === "object" && generateTitle.model) {
    await report("the model of generateTitle", generateTitle.model);
  }
  const observing = observationalMemory === true ? {} : observationalMemory;
  if (!observing || observing.enabled === false) return;
  const { model, observation, reflection } = observing as Modelled &
    Record<"observation" | "reflection", Modelled | undefined>;
  for (const one of new Set<unknown>([observation?.model ?? model, reflection?.model ?? model])) {
    await report("the model of observationalMemory", one);
  }
}
