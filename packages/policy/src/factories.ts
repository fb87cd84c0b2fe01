import type { Guard, GuardList, StandardSchema } from "@baluster/core";
import * as z from "zod/mini";

/**
 * All that a policy may name: factories of guards, rules and detectors for `use`, and functions or other values for
 * `ref`. A member of an object in it is named with a dot, as in `policies.offTopic`.
 */
export type Factories = Readonly<Record<string, unknown>>;

/** What `defineGuard` and `defineRule` put on a factory. Any other factory may set `optionsSchema` itself. */
export interface Described {
  readonly guardName?: string;
  readonly ruleName?: string;
  readonly optionsSchema?: StandardSchema | undefined;
}

export const NO_OPTIONS: StandardSchema = z.strictObject({});

/** The schema of a factory's own options, if it is known. */
export const optionsSchemaOf = ({
  guardName,
  ruleName,
  optionsSchema,
}: Described): StandardSchema | undefined =>
  optionsSchema ?? (guardName || ruleName ? NO_OPTIONS : undefined);

/** Whether a value is a guard, or a list of guards at any depth. */
export const holdsGuards = (value: unknown): value is Guard | GuardList =>
  Array.isArray(value)
    ? value.every(holdsGuards)
    : typeof value === "object" && "contractVersion" in Object(value);

// Only listed members count, so no name reaches `constructor`, `prototype` or anything else that is inherited.
const membersOf = (holder: unknown): string[] =>
  typeof holder === "object" && holder !== null && !Array.isArray(holder) ? Object.keys(holder) : [];

export type Lookup = { readonly value: unknown } | { readonly known: readonly string[] };

/** The value that a name stands for, or else the names that could have been written in its place. */
export function lookUp(factories: Factories, name: string): Lookup {
  const steps = Object.hasOwn(factories, name) ? [name] : name.split(".");
  let value: unknown = factories;
  for (const [at, step] of steps.entries()) {
    const members = membersOf(value);
    if (!members.includes(step))
      return { known: members.map((last) => [...steps.slice(0, at), last].join(".")) };
    value = (value as Factories)[step];
  }
  return { value };
}
