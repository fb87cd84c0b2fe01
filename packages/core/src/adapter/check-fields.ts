import { failure, GuardrailError } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import type { CallName } from "./results.js";
import { rewrote, type Scope } from "./scope.js";

/** Where fields come from, which decides the guards that see them. */
export interface Source {
  /** "input" is for what a request holds besides its messages. */
  readonly stage: "input" | "output" | "toolResult";
  /** At "toolResult", the call that they belong to. */
  readonly call?: CallName | undefined;
}

/** One value under its own name, so that guards see `{ password: "…" }` as that. */
export type Field = Readonly<Record<string, unknown>>;

const isListOf = (fields: readonly Field[], value: unknown): value is Field[] =>
  Array.isArray(value) && value.length === fields.length && value.every(isObject);

/** A request's fields are checked as a system message, because the provider gets them but no user wrote them. */
async function checkSent({ runner, context }: Scope, fields: readonly Field[]): Promise<readonly Field[]> {
  const result = await runner.checkInput([{ role: "system", content: "", fields }], context);
  if (result.action === "block") throw GuardrailError.from(result, "input");
  if (result.action === "allow") return fields;
  const checked = result.value.find((message) => "fields" in message)?.fields;
  if (isListOf(fields, checked)) return checked;
  throw failure("a guard removed a part of the request that cannot be left out");
}

async function checkShown({ runner, context }: Scope, { stage, call }: Source, fields: readonly Field[]) {
  if (stage === "output") return runner.checkOutput(fields, { ...context, final: false });
  const result = await runner.checkToolResult(
    { id: call?.id ?? "", name: call?.name ?? "", result: fields, isError: false },
    context,
  );
  return result.action === "block" ? result : { ...result, value: result.value.result };
}

/** Checks fields together. One that is blocked comes back undefined, or on input throws. */
export async function checkFields(
  scope: Scope,
  source: Source,
  fields: readonly Field[],
): Promise<readonly (Field | undefined)[]> {
  if (source.stage === "input") return checkSent(scope, fields);
  const result = await checkShown(scope, source, fields);
  if (result.action === "block" && result.code === "failure") return fields.map(() => undefined);
  if (result.action !== "block") {
    const changes = result.trace.filter(rewrote);
    // If no guard hid anything, keep the original fields, so that their tokens are not revealed.
    if (changes.length === 0) return fields;
    const isEachOwn = fields.length === 1 || changes.every(({ findings }) => findings);
    if (isEachOwn && isListOf(fields, result.value)) return result.value;
  }
  if (fields.length === 1) return [undefined];
  // A verdict on all the fields, such as on their total length, does not apply to each. So check them in halves.
  const half = fields.length >> 1;
  const first = await checkFields(scope, source, fields.slice(0, half));
  return first.concat(await checkFields(scope, source, fields.slice(half)));
}
