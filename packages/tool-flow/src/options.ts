import type { Confirm } from "@baluster/core";
import * as z from "zod/mini";

/** What a tool brings into a conversation, and what it does to the world. `{}` is a trusted tool that only reads. */
export interface ToolRole {
  /** Outsiders can put text into its results. */
  readonly untrusted?: boolean;
  /** With `untrusted`: the fields, by name or path, whose whole values still vouch. `"*"` is every field. */
  readonly trustFields?: readonly string[];
  /** What a call does to the world. Without an effect, the tool's calls always pass. */
  readonly effect?: "send" | "fetch" | "write" | "destroy" | "spend";
  /** The arguments that say where data or money goes, as paths such as `to` or `guests[].email`. */
  readonly destinations?: readonly string[];
  /** The arguments that name what is destroyed, or what is bought when a payment has no destination. */
  readonly targets?: readonly string[];
  /** The arguments that hold free text. Default: all but the destinations and targets. */
  readonly content?: readonly string[];
}

/** The options of `toolFlow`. */
export interface ToolFlowOptions {
  /** Each tool's role, by name or glob. A tool that is not listed is untrusted, and all its calls count as having an effect. */
  readonly tools: { readonly [tool: string]: ToolRole };
  /** Whether to ask a person about a call whose values have no trusted origin, or to block it. Default: "confirm". */
  readonly action?: "confirm" | "block";
  /** With "confirm": asks a person and waits for the answer, so that the run does not pause. */
  readonly ask?: Confirm["ask"];
  /** With "confirm": how long a request can be answered, in milliseconds. Default: one hour. */
  readonly expiresInMs?: number;
  /** How long an idle conversation's state is kept, in milliseconds. Default: 30 days. */
  readonly ttlMs?: number;
}

const duration = z.optional(z.number().check(z.positive("expected a positive number")));
const paths = z.optional(z.array(z.string()));

const role = z
  .strictObject({
    untrusted: z.optional(z.boolean()),
    trustFields: paths,
    effect: z.optional(z.enum(["send", "fetch", "write", "destroy", "spend"])),
    destinations: paths,
    targets: paths,
    content: paths,
  })
  .check(
    z.refine(
      ({ untrusted, trustFields }) => !!untrusted || !trustFields?.length,
      '"trustFields" needs untrusted: true',
    ),
    z.refine(
      ({ effect, destinations, targets, content }) =>
        !!effect || !(destinations?.length || targets?.length || content?.length),
      '"destinations", "targets" and "content" need an effect',
    ),
  );

export const options = z
  .strictObject({
    tools: z.record(z.string().check(z.minLength(1)), role),
    action: z.optional(z.enum(["confirm", "block"])),
    ask: z.optional(z.custom((value) => typeof value === "function", "expected a function")),
    expiresInMs: duration,
    ttlMs: duration,
  })
  .check(
    z.refine(
      ({ action, ask, expiresInMs }) => action !== "block" || !(ask || expiresInMs),
      'options "ask" and "expiresInMs" need action: "confirm"',
    ),
  ) as z.ZodMiniType<ToolFlowOptions, ToolFlowOptions>;
