// Core has no schema library, so it checks these options by hand. `satisfies` fails the build if the names differ.
import type { CommonOptions, Limits, RunnerOptions } from "@baluster/core";
import * as z from "zod/mini";

const text = z.string().check(z.minLength(1, "expected some text"));
const positive = z.optional(z.number().check(z.positive(), z.lt(2 ** 31)));
const notEmpty = z.minLength(1, "expected at least one item");

export const commonOptions = z.strictObject({
  name: z.optional(text),
  stages: z.optional(z.array(z.enum(["input", "output", "toolCall", "toolResult"])).check(notEmpty)),
  failOpen: z.optional(z.boolean()),
  timeoutMs: positive,
  userMessage: z.optional(text),
  mode: z.optional(z.enum(["enforce", "shadow"])),
  roles: z.optional(z.array(text).check(notEmpty)),
  scope: z.optional(z.enum(["turn", "all"])),
  phase: z.optional(z.enum(["rewrite", "check"])),
} satisfies Record<keyof CommonOptions, unknown>);

export const topLevel = z.strictObject({
  $schema: z.optional(z.string()),
  guards: z.array(z.unknown()),
  limits: z.optional(
    z.strictObject({
      maxCharacters: positive,
      maxDepth: positive,
      maxFindings: positive,
      maxContainers: positive,
      maxJsonValues: positive,
    } satisfies Record<keyof Limits, unknown>),
  ),
  storeTimeoutMs: positive,
  queueTimeoutMs: positive,
  giveBackWithinMs: positive,
  paths: z.optional(z.enum(["names", "positions"])),
} satisfies Record<"$schema" | Exclude<keyof RunnerOptions, "store" | `on${string}`>, unknown>);
