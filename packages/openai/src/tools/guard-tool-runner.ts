import type { GuardrailError } from "@baluster/core";
import { guardedClientOf } from "@baluster/core/adapter/client";
import type OpenAI from "openai";

/** The part of `ResponsesToolRunner` that is used here, as older clients lack that type. Its `run` calls `iterate`. */
interface ToolRunner {
  iterate(client: OpenAI, ...rest: never[]): AsyncIterable<unknown>;
}

/**
 * Wraps a `ResponsesToolRunner` so that a block throws its `GuardrailError`. Unwrapped, it replaces every error
 * with one that has no cause. Use the result like the original, with a guarded client.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { guardToolRunner, withGuards } from "@baluster/openai";
 * import { pii } from "@baluster/pii";
 * import OpenAI from "openai";
 * import { ResponsesToolRunner } from "openai/helpers/responses-tool-runner";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const openai = withGuards(runner, new OpenAI(), { userId: "user-1" });
 * await guardToolRunner(new ResponsesToolRunner({ functions: [] })).run(openai, { model: "model-name", input: "Hello" });
 * ```
 */
export function guardToolRunner<Runner extends ToolRunner>(toolRunner: Runner): Runner {
  if (typeof toolRunner?.iterate !== "function") {
    throw new TypeError("[baluster] guardToolRunner takes a ResponsesToolRunner");
  }
  async function* iterate(client: OpenAI, ...rest: never[]) {
    let blocked: GuardrailError | undefined;
    const guarded = guardedClientOf(client)?.fork((error) => {
      blocked = error;
    });
    if (!guarded) throw new TypeError("[baluster] this tool runner takes a client that withGuards has made");
    try {
      yield* toolRunner.iterate(guarded.client, ...rest);
    } catch (error) {
      throw blocked ?? error;
    }
  }
  return Object.assign(Object.create(toolRunner), { iterate });
}
