import { GuardrailError } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import { Runnable, RunnableBinding, type RunnableConfig } from "@langchain/core/runnables";
import type { ModelRequest } from "langchain";
import { ModelCall } from "./model-call.js";
import { checkPrompt, checkToolsAndOptions } from "./prompt.js";
import { isRunnableTool } from "./tools.js";

type Tools = Parameters<NonNullable<BaseChatModel["bindTools"]>>[0];

/** An invalid timeout. If later middleware swaps the model, LangChain rejects it before anything is sent unguarded. */
const NO_TIME = -1;

const nameOf = (tool: unknown): string => {
  const { name, function: described, type } = Object(tool);
  return described?.name ?? name ?? type;
};

function bind(model: Runnable, tools: Tools, options: object): Runnable {
  const { bindTools } = model as object as Partial<BaseChatModel>;
  if (bindTools) return bindTools.call(model, tools, options);
  if (!RunnableBinding.isRunnableBinding(model)) {
    throw new TypeError("[baluster] the agent's model must be a chat model, with a bindTools method");
  }
  const { config, kwargs, configFactories } = model;
  return new RunnableBinding({ bound: bind(model.bound, tools, options), config, kwargs, configFactories });
}

/**
 * A model's profile, also if it was given by name. Like the agent, this does not look inside a `withConfig`
 * binding.
 */
async function profileOf(model: Runnable): Promise<unknown> {
  const configurable = model as { _getModelInstance?(): Promise<BaseChatModel> };
  return Object((await configurable._getModelInstance?.()) ?? model).profile;
}

function refuseOrder(): never {
  throw new TypeError("[baluster] the guards must be the last middleware: give all the others to withGuards");
}

/** A runnable that, unlike `RunnableLambda`, adds no step to a trace. */
class Untraced extends Runnable<BaseMessage[], AIMessage> {
  lc_namespace = ["baluster"];

  constructor(readonly call: (messages: BaseMessage[], config: RunnableConfig) => Promise<AIMessage>) {
    super();
  }

  invoke(messages: BaseMessage[], config: RunnableConfig = {}): Promise<AIMessage> {
    return this.call(messages, config);
  }
}

/**
 * Calls `handler` with a guarded stand-in for the model. The stand-in has only what the agent uses: a profile, and
 * a `bindTools` whose result can be invoked.
 */
export async function callGuardedModel<Response>(
  step: GuardedRun,
  request: ModelRequest,
  handler: (request: ModelRequest) => Response | Promise<Response>,
): Promise<Response> {
  const model = request.model as Runnable;
  const offered = new Set(request.tools.map(nameOf));
  const { timeout: ownTimeout } = request.modelSettings ?? {};
  const seen: { answered?: true; failed?: { error: unknown } } = {};

  async function call(given: BaseMessage[], config: RunnableConfig, tools: Tools, options: object) {
    const run = step.with({ signal: config.signal });
    for (const tool of request.tools.filter((one) => !isRunnableTool(one))) {
      run.uninspected("toolCall", `calls to ${nameOf(tool)}, which the provider runs`);
    }
    const { checked, messages } = await checkPrompt(run, given);
    const settings = await checkToolsAndOptions(run, tools, options);
    const reply = await new ModelCall(run.with({ messages: checked }), {
      format: "response_format" in options ? "json" : "text",
      answerTools: new Set(tools.map(nameOf).filter((name) => !offered.has(name))),
    }).invoke(bind(model, settings.tools as Tools, settings.options), messages, config);
    seen.answered = true;
    return reply;
  }

  function bindTools(tools: Tools, { timeout, ...options }: { timeout?: unknown } = {}) {
    const wanted = timeout === NO_TIME ? ownTimeout : timeout;
    return new Untraced((messages, config) =>
      call(messages, config, tools, wanted === undefined ? options : { ...options, timeout: wanted }).catch(
        (error) => {
          seen.failed = { error };
          throw error;
        },
      ),
    );
  }

  const standIn = {
    profile: await profileOf(model),
    bindTools,
    invoke: refuseOrder,
    _streamResponseChunks: refuseOrder,
  };
  const modelSettings = { ...request.modelSettings, timeout: NO_TIME };
  const [outcome] = await Promise.allSettled([
    handler({ ...request, model: standIn as never, modelSettings }),
  ]);
  // Later middleware may have caught a block, or replaced the stand-in with a model of its own.
  if (GuardrailError.is(seen.failed?.error)) throw seen.failed.error;
  if (outcome.status === "fulfilled") return seen.answered ? outcome.value : refuseOrder();
  if (!seen.answered && /Timeout must be a positive/.test(Object(outcome.reason).message)) refuseOrder();
  throw outcome.reason;
}
