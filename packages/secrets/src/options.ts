import type { Exception } from "@baluster/core/toolkit";
import * as z from "zod/mini";

/** The options of `secrets`. */
export interface SecretsOptions {
  /** "redact" puts the type, in brackets, in a secret's place. "block" refuses the text. Default: "redact". */
  readonly action?: "redact" | "block";
  /** The shapes of your own keys, by type. In a list they have the type SECRET. Streams are then held to their end. */
  readonly patterns?: Readonly<Record<string, RegExp>> | readonly RegExp[];
  /** Values to let through: a string, a RegExp, a function of the value and its type, or a list of those. */
  readonly except?: Exception | readonly Exception[];
}

const regExp = z.instanceof(RegExp);
const exception = z.union([z.string(), regExp, z.custom<Exception>((value) => typeof value === "function")]);

/** The schema that checks the options. */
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
