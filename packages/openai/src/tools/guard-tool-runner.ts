import type { GuardrailError } from "@baluster/core";
import { guardedClientOf } from "@baluster/core/adapter/client";
import type OpenAI from "openai";

/** A `ResponsesToolRunner`, which older clients lack. Its `run` reads `iterate`. */
interface ToolRunner {
  iterate(client: OpenAI, ...rest: never[]): AsyncIterable<unknown>;
}

/**
 * A `ResponsesToolRunner` replaces every error with one that names no cause. This gives a runner that is used
 * in the same way, with a guarded client, and throws a guard's own error.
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
