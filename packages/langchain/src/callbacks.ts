import { CallbackManager, type Callbacks } from "@langchain/core/callbacks/manager";
import type { RunnableConfig } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";

type Starts = Partial<Pick<CallbackManager, "handleChatModelStart" | "handleToolStart">>;

/**
 * A callback manager that gives control of a model's or tool's run to `intercept`, together with all who listen:
 * the run's callbacks, those set on the model or tool itself, and a tracer that the environment switches on.
 *
 * LangChain collects the last two in a copy of the manager. The run's callbacks join only when the run starts, so
 * code that builds a manager of its own from this one cannot reach them.
 */
export function intercepting(
  callbacks: Callbacks | undefined,
  intercept: (listeners: () => CallbackManager) => Starts,
): CallbackManager {
  const inherited = CallbackManager.configure(callbacks ?? []) as CallbackManager;

  function listenersOf({ handlers, inheritableTags, tags, inheritableMetadata, metadata }: CallbackManager) {
    const own = handlers.filter(
      (handler) =>
        !inherited.handlers.some((one) => one === handler || (one.name === handler.name && isTracer(one))),
    );
    const all = inherited.copy(own, false);
    all.addTags(inheritableTags);
    all.addTags(tags, false);
    all.addMetadata(inheritableMetadata);
    all.addMetadata(metadata, false);
    return all;
  }

  function adopt(manager: CallbackManager): CallbackManager {
    const copy = manager.copy.bind(manager);
    return Object.assign(
      manager,
      intercept(() => listenersOf(manager)),
      {
        copy: (...more: Parameters<typeof copy>) => adopt(copy(...more)),
      },
    );
  }
  return adopt(new CallbackManager());
}

/** LangChain makes a new tracer for each manager that has none. */
const isTracer = ({ name }: { name: string }): boolean =>
  name === "langchain_tracer" || name === "console_callback_handler";

/** Runs a model or tool so that what it calls in turn does not find the run's callbacks in the async context. */
export const withoutCallbacks = <Result>(config: RunnableConfig, work: () => Result): Result =>
  AsyncLocalStorageProviderSingleton.runWithConfig({ ...config, callbacks: [] }, work);
