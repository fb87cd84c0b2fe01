import { GuardrailError } from "../contract/error.js";
import type { TraceEntry } from "../contract/result.js";
import { isObject, type Stage } from "../contract/values.js";
import type { Scope } from "./scope.js";

const GUARD = "uninspected";

const OPAQUE_PART =
  /^((input|output|reasoning)[_-])?(image|audio|video|file|media|document)([_-](url|data|id))?$|^(computer_screenshot|item_reference|compaction)$/;

/** The types of the parts that hold no text for guards to read, among messages or in a tool's result. */
export function opaqueParts(value: unknown, found = new Set<string>()): Set<string> {
  if (Array.isArray(value)) for (const item of value) opaqueParts(item, found);
  else if (isObject(value)) {
    const { type, content, parts, output, source } = value;
    const isWritten = isObject(source) && (source.type === "text" || source.type === "content");
    if (isWritten) opaqueParts(source.content, found);
    else if (typeof type === "string" && OPAQUE_PART.test(type)) found.add(type);
    else opaqueParts([content, parts, output, type === "content" && value.value], found);
  }
  return found;
}

export function uninspected({ runner, context, onUninspected }: Scope, stage: Stage, what: string): void {
  const blocks = onUninspected === "block";
  const reason = `guards cannot inspect ${what}`;
  const entry: TraceEntry = {
    guard: GUARD,
    stage,
    action: blocks ? "block" : "allow",
    reason,
    durationMs: 0,
  };
  runner.report(entry, context);
  if (!blocks) return;
  const userMessage = "Sorry, this content cannot be checked.";
  throw new GuardrailError({ code: "failure", guard: GUARD, stage, reason, userMessage, trace: [entry] });
}

export function reportOpaqueParts(scope: Scope, stage: Stage, value: unknown): void {
  const types = [...opaqueParts(value)];
  if (types.length > 0) uninspected(scope, stage, `content of type ${types.join(", ")}`);
}
