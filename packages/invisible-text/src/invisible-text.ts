import { type CommonOptions, defineGuard, type Guard, textGuard } from "@baluster/core";
import * as z from "zod/mini";
import { findHidden, settling } from "./find-hidden.js";

export interface InvisibleTextOptions {
  /** Default: "remove". */
  readonly action?: "remove" | "block";
}

/** Removes or blocks characters that a model reads and a person does not see. */
export const invisibleText: (options?: InvisibleTextOptions & CommonOptions) => Guard = defineGuard({
  name: "invisibleText",
  options: z.strictObject({ action: z.optional(z.enum(["remove", "block"])) }),
  create: ({ action }) =>
    textGuard({
      name: "invisibleText",
      stages: ["input", "toolResult"],
      action: action === "block" ? "block" : "redact",
      find: findHidden,
      replace: () => "",
      stream: settling,
    }),
});
