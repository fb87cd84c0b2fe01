import { GuardrailError } from "@baluster/core";
import { guardModelCall, type ModelParams, type ModelPart } from "@baluster/core/adapter/language-model";
import type { Session } from "./session.js";

type Reply = { stream: ReadableStream<ModelPart>; response?: object };
type Call = (params: ModelParams) => PromiseLike<Reply>;

/** Shared by a model and its fallbacks, so that no fallback is called after guards have blocked the request. */
export interface Attempts {
  blocked?: GuardrailError;
}

/** The session of each guarded model, embedder or tool. */
export const guardedBy = new WeakMap<object, Session>();

/** Proxies an object with some methods replaced. The class is kept, as Mastra uses it to recognise a resolved model. */
export function withMethods<Target extends object>(
  session: Session,
  target: Target,
  methods: object,
): Target {
  const proxy = new Proxy(target, {
    get(_, key) {
      const value: unknown = Reflect.get(Object.hasOwn(methods, key) ? methods : target, key);
      // Bind to the target, because Mastra's models have private fields, which do not work through a proxy.
      return typeof value === "function" && key !== "constructor" ? value.bind(target) : value;
    },
  });
  guardedBy.set(proxy, session);
  return proxy;
}

/** Guards a model that Mastra has resolved. Such a model returns a stream from both `doGenerate` and `doStream`. */
export function guardResolved<Model extends object>(
  session: Session,
  model: Model,
  attempts?: Attempts,
): Model {
  if ((model as { specificationVersion?: string }).specificationVersion === "v1") {
    throw new TypeError("[baluster] Mastra's legacy models cannot be guarded: use one for AI SDK 5 or later");
  }

  /** Reports a block as an error part. If the call threw it, Mastra would wait and retry. */
  function toStream(parts: AsyncIterator<ModelPart>) {
    return new ReadableStream<ModelPart>(
      {
        async pull(controller) {
          try {
            const { done, value } = await parts.next();
            if (done) controller.close();
            else controller.enqueue(value);
          } catch (error) {
            if (!GuardrailError.is(error)) throw error;
            if (attempts) attempts.blocked = error;
            controller.enqueue({ type: "error", error });
            controller.close();
          }
        },
        cancel: async () => void (await parts.return?.()),
      },
      { highWaterMark: 0 },
    );
  }

  const guard =
    (method: "doGenerate" | "doStream"): Call =>
    async (params) => {
      try {
        if (attempts?.blocked) throw attempts.blocked;
        const call = await guardModelCall(await session.run(), session, params);
        const reply = await call.send((checked) => (model as Record<typeof method, Call>)[method](checked));
        // `doGenerate` also returns the reply, unchecked, in fields next to the stream. Drop those.
        const beside = method === "doStream" ? reply : { request: Reflect.get(reply, "request") };
        const response = reply.response && { headers: Reflect.get(reply.response, "headers") };
        return { ...beside, response, stream: toStream(call.stream(reply.stream)) };
      } catch (error) {
        if (!GuardrailError.is(error)) throw error;
        return { stream: toStream({ next: () => Promise.reject(error) }) };
      }
    };
  return withMethods(session, model, { doGenerate: guard("doGenerate"), doStream: guard("doStream") });
}
