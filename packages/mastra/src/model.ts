import { GuardrailError } from "@baluster/core";
import { guardModelCall, type ModelParams, type ModelPart } from "@baluster/core/adapter/language-model";
import type { Session } from "./session.js";

type Reply = { stream: ReadableStream<ModelPart>; response?: object };
type Call = (params: ModelParams) => PromiseLike<Reply>;

/** Shared by a model and its fallbacks, so that none of them answers once guards have blocked the request. */
export interface Attempts {
  blocked?: GuardrailError;
}

/** The session of each guarded model, embedder or tool. */
export const guardedBy = new WeakMap<object, Session>();

/** The same object with some methods replaced. It keeps its class, by which Mastra tells a resolved model. */
export function withMethods<Target extends object>(
  session: Session,
  target: Target,
  methods: object,
): Target {
  const proxy = new Proxy(target, {
    get(_, key) {
      const value: unknown = Reflect.get(Object.hasOwn(methods, key) ? methods : target, key);
      // Mastra's models have private fields, which a proxy lacks.
      return typeof value === "function" && key !== "constructor" ? value.bind(target) : value;
    },
  });
  guardedBy.set(proxy, session);
  return proxy;
}

/** Takes a model that Mastra has resolved. It reads the reply of both its methods from a stream. */
export function guardResolved<Model extends object>(
  session: Session,
  model: Model,
  attempts?: Attempts,
): Model {
  if ((model as { specificationVersion?: string }).specificationVersion === "v1") {
    throw new TypeError("[baluster] Mastra's legacy models cannot be guarded: use one for AI SDK 5 or later");
  }

  /** Gives a block as a part. Mastra would wait and retry if the call threw it. */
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
        // What `doGenerate` gives beside the stream is the same reply, unchecked.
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
