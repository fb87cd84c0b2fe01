import { type CommonOptions, defineGuard, type Guard, textGuard } from "@baluster/core";
import { readInSteps } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { findHidden, hiddenFinder } from "./find-hidden.js";

/** The options of `invisibleText`. */
export interface InvisibleTextOptions {
  /** Whether hidden characters are removed, or block the whole value. Default: "remove". */
  readonly action?: "remove" | "block";
}

/**
 * Removes or blocks characters that a model reads and a person does not see. It checks input and tool results, and
 * keeps the invisible characters that emoji and some scripts need.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { invisibleText } from "@baluster/invisible-text";
 *
 * const runner = createRunner({ guards: [invisibleText()] });
 * await runner.checkInput("Pay\u200bPal"); // { action: "transform", value: "PayPal", … }
 * ```
 */
export const invisibleText: (options?: InvisibleTextOptions & CommonOptions) => Guard = defineGuard({
  name: "invisibleText",
  options: z.strictObject({ action: z.optional(z.enum(["remove", "block"])) }),
  create: ({ action }) =>
    textGuard({
      name: "invisibleText",
      stages: ["input", "toolResult"],
      action: action === "block" ? "block" : "redact",
      find: findHidden,
      findInSteps: (text, _place, most) => readInSteps(text, [hiddenFinder()], most),
      replace: () => "",
      streamFinders: () => [hiddenFinder()],
    }),
});
