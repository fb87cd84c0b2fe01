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
import { parseArguments } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { type Arguments, rulesOf, type ToolSelector } from "./rules.js";

/** Puts a request to a person. The signal fires when the answer is no longer wanted. */
export type Ask = NonNullable<Confirm["ask"]>;

export interface ToolConfirmationOptions {
  /** The calls that need confirmation. In a list, any one item is enough. */
  readonly tools: ToolSelector | readonly ToolSelector[];
  /** Gets the answer inline. Without it, the call is pending until `approve` or `reject`. */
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
    .record(name, z.union([z.boolean(), z.custom(isFunction)]))
    .check(z.refine((tools) => Object.keys(tools).length > 0, "expected at least one tool")),
]);

const options = z.strictObject({
  tools: z.union(
    [selector, z.array(selector).check(z.minLength(1, "expected at least one tool"))],
    "expected names, globs, predicates, or an object that gives each tool a boolean or a predicate",
  ),
  ask: z.optional(z.custom(isFunction, "expected a function")),
  expiresInMs: z.optional(z.number().check(z.positive("expected a positive number"))),
}) as z.ZodMiniType<ToolConfirmationOptions, ToolConfirmationOptions>;

/** Arguments that do not parse block only if a predicate reads them: some tools take free text. */
function withParsedArguments({ id, name, args }: ToolCall): ToolCall<Arguments> {
  let parsed: Arguments | undefined;
  return {
    id,
    name,
    get args() {
      parsed ??= parseArguments(args);
      if (parsed) return parsed;
      throw new GuardrailError(`the arguments of ${name} are not a JSON object with distinct keys`);
    },
  };
}

/** Holds a tool call until a person approves it. The approval fits that one call, and is spent once. */
export const toolConfirmation: GuardFactory<ToolConfirmationOptions> = /* @__PURE__ */ defineGuard({
  name: "toolConfirmation",
  options,
  create({ tools, ask, expiresInMs }) {
    const rules = [tools].flat().flatMap(rulesOf);
    return {
      async toolCall(given, context) {
        const call = withParsedArguments(given);
        const applying = rules.filter((rule) => rule.covers(call.name));
        for (const { asks } of applying) {
          const needed: unknown = await asks(call, context);
          if (needed === true) return confirm(`${call.name} needs confirmation`, { ask, expiresInMs });
          if (needed !== false)
            return block(`a predicate in "tools" returned ${typeof needed}, not a boolean`);
        }
        // A predicate may change its mind, and a person's earlier answer must outlast that.
        return allow({ mayHaveAsked: applying.length > 0 });
      },
    };
  },
});
