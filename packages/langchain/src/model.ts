import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type Runnable, RunnableBinding } from "@langchain/core/runnables";
import type { ModelRequest } from "langchain";
import { ModelCall } from "./model-call.js";
import type { Step } from "./step.js";
import { isRunnableTool } from "./tools.js";

type Tools = Parameters<NonNullable<BaseChatModel["bindTools"]>>[0];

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

/** The chat model itself, where it is wrapped in a configuration or known by name. */
async function chatModelIn(model: Runnable): Promise<Partial<BaseChatModel>> {
  if (RunnableBinding.isRunnableBinding(model)) return chatModelIn(model.bound);
  const configurable = model as { _getModelInstance?(): Promise<BaseChatModel> };
  return (await configurable._getModelInstance?.()) ?? (model as object as Partial<BaseChatModel>);
}

function refuseOrder(): never {
  throw new TypeError("[baluster] the guards must be the last middleware: give all the others to withGuards");
}

/** Passes on a stand-in for the model. The agent reads its profile, binds tools to it, and invokes what that gives. */
export async function callGuardedModel<Response>(
  step: Step,
  request: ModelRequest,
  handler: (request: ModelRequest) => Response | Promise<Response>,
): Promise<Response> {
  let call: ModelCall | undefined;
  const model = request.model as Runnable;
  const chatModel = await chatModelIn(model);
  const offered = new Set(request.tools.map(nameOf));
  const bindTools = (tools: Tools, options: object = {}) => {
    for (const tool of request.tools.filter((one) => !isRunnableTool(one))) {
      step.run.uninspected("toolCall", `calls to ${nameOf(tool)}, which the provider runs`);
    }
    call = new ModelCall(step, bind(model, tools, options), chatModel, {
      format: "response_format" in options ? "json" : "text",
      replyTools: new Set(tools.map(nameOf).filter((name) => !offered.has(name))),
      tags: [
        ...(chatModel.tags ?? []),
        ...(RunnableBinding.isRunnableBinding(model) ? (model.config.tags ?? []) : []),
      ],
    });
    return call;
  };
  // The agent does not look through a configuration for a profile.
  const profile = RunnableBinding.isRunnableBinding(model) ? undefined : chatModel.profile;
  const standIn = { profile, bindTools, invoke: refuseOrder, _streamResponseChunks: refuseOrder };
  const response = await handler({ ...request, model: standIn as never });
  // Later middleware has put in a model of its own.
  if (!call?.hasAnswered) refuseOrder();
  return response;
}
