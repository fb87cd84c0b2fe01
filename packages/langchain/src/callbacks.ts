import { CallbackManager, type Callbacks } from "@langchain/core/callbacks/manager";
import type { RunnableConfig } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";

type Starts = Partial<Pick<CallbackManager, "handleChatModelStart" | "handleToolStart">>;

/**
 * A callback manager that lets `intercept` handle the start of a model's or tool's run. `intercept` gets all the
 * listeners: the run's callbacks, those set on the model or tool, and any tracer that the environment turns on.
 *
 * LangChain adds the last two to a copy of the manager. The run's callbacks are added only when the run starts, so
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

/** Tracers are compared by name, because LangChain makes a new one for each manager that has none. */
const isTracer = ({ name }: { name: string }): boolean =>
  name === "langchain_tracer" || name === "console_callback_handler";

/** Runs a model or tool so that its nested calls do not inherit the run's callbacks from the async context. */
export const withoutCallbacks = <Result>(config: RunnableConfig, work: () => Result): Result =>
  AsyncLocalStorageProviderSingleton.runWithConfig({ ...config, callbacks: [] }, work);
