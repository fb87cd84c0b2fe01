import type { Exception } from "@baluster/core/toolkit";
import * as z from "zod/mini";

export interface SecretsOptions {
  /** Default: "redact". */
  readonly action?: "redact" | "block";
  /** Your own keys' shapes, by type. In a list they have the type SECRET. A stream then waits for its end. */
  readonly patterns?: Readonly<Record<string, RegExp>> | readonly RegExp[];
  /** Values to let through. */
  readonly except?: Exception | readonly Exception[];
}

const regExp = z.instanceof(RegExp);
const exception = z.union([z.string(), regExp, z.custom<Exception>((value) => typeof value === "function")]);

export const options: z.ZodMiniType<SecretsOptions, SecretsOptions> = z.strictObject({
  action: z.optional(z.enum(["redact", "block"])),
  patterns: z.optional(
    z.union(
      [z.record(z.string().check(z.regex(/^[\w-]{1,64}$/)), regExp), z.array(regExp)],
      "expected { TYPE: RegExp } or a list of RegExps",
    ),
  ),
  except: z.optional(z.union([exception, z.array(exception)], "expected strings, RegExps or functions")),
});
