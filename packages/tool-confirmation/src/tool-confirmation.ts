import {
  allow,
  block,
  type Confirm,
  confirm,
  defineGuard,
  type GuardFactory,
  GuardrailError,
  type ToolCall,
} from "@baluster/core";
import { argumentReadingsInSteps, pace } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { condition } from "./conditions.js";
import { type Arguments, rulesOf, type ToolSelector } from "./rules.js";

/** Puts a request to a person. The signal fires when the answer is no longer wanted. */
export type Ask = NonNullable<Confirm["ask"]>;

/** The options of `toolConfirmation`. */
export interface ToolConfirmationOptions {
  /**
   * The calls that need confirmation: a tool's name or glob, or an object that gives each tool `true`, `false`, a
   * predicate or a condition such as `{ amount: { over: 100 } }`. In a list, any one item is enough.
   */
  readonly tools: ToolSelector | readonly ToolSelector[];
  /** Asks a person, while the check waits for the answer. Without it, the call is pending until `approve` or `reject`. */
  readonly ask?: Ask;
  /** How long a request, and an approval of it, last. Default: one hour. */
  readonly expiresInMs?: number;
}

const isFunction = (value: unknown) => typeof value === "function";
const name = z.string().check(z.minLength(1, "expected a tool's name or a glob"));
const selector = z.union([
  name,
  z.custom(isFunction),
  z
    .record(
      name,
      z.union(
        [
          z.boolean(),
          z.custom(isFunction),
          condition,
          z.array(condition).check(z.minLength(1, "expected at least one condition")),
        ],
        "expected true, false, a function, or a condition such as { amount: { over: 100 } }",
      ),
    )
    .check(z.refine((tools) => Object.keys(tools).length > 0, "expected at least one tool")),
]);

const options = z.strictObject({
  tools: z.union(
    [selector, z.array(selector).check(z.minLength(1, "expected at least one tool"))],
    "expected names, globs, predicates, or an object that gives each tool a boolean, a predicate or a condition",
  ),
  ask: z.optional(z.custom(isFunction, "expected a function")),
  expiresInMs: z.optional(z.number().check(z.positive("expected a positive number"))),
}) as z.ZodMiniType<ToolConfirmationOptions, ToolConfirmationOptions>;

/**
 * The call with its arguments parsed, and again if their JSON text has a number that could be rounded either way.
 * Some tools take free text, so arguments that are no JSON are an error only when a predicate reads them.
 */
function* readingsOf({ id, name }: ToolCall, readings: Arguments[] = []): Generator<ToolCall<Arguments>> {
  const [first, ...others] = readings;
  let wasRead = false;
  yield {
    id,
    name,
    get args() {
      wasRead = true;
      if (first) return first;
      throw new GuardrailError(`the arguments of ${name} are not a JSON object with distinct keys`);
    },
  };
  if (wasRead) for (const args of others) yield { id, name, args };
}

/**
 * Holds a tool call until a person approves it. The approval fits that one call, and is spent once.
 *
 * @example
 * ```ts
 * import { toolConfirmation } from "@baluster/tool-confirmation";
 *
 * toolConfirmation({ tools: { "delete_*": true, refund: { amount: { over: 100 } } } });
 * ```
 */
export const toolConfirmation: GuardFactory<ToolConfirmationOptions> = /* @__PURE__ */ defineGuard({
  name: "toolConfirmation",
  options,
  create({ tools, ask, expiresInMs }) {
    const rules = [tools].flat().flatMap(rulesOf);
    return {
      async toolCall(given, context) {
        const applying = rules.filter((rule) => rule.covers(given.name));
        // If the first rule always asks, no predicate runs, so nothing needs the arguments.
        const readings =
          applying[0]?.asks && (await pace(argumentReadingsInSteps(given.args, context), context));
        for (const call of readingsOf(given, readings))
          for (const { asks } of applying) {
            const needed: unknown = asks ? await asks(call, context) : true;
            if (needed === true) return confirm(`${call.name} needs confirmation`, { ask, expiresInMs });
            if (needed !== false)
              return block(`a predicate in "tools" returned ${typeof needed}, not a boolean`);
          }
        // A predicate that asked earlier may not ask now. The runner must still honour a rejection of this call.
        return allow({ mayHaveAsked: applying.length > 0 });
      },
    };
  },
});
