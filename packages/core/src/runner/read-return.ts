import { allow, block, type Decision, transform } from "../contract/decision.js";
import { invalid } from "../contract/error.js";
import { isObject } from "../contract/values.js";

const ALLOW = allow();

function fromShorthand(returned: unknown): unknown {
  if (typeof returned === "string") return block(returned);
  if (!isObject(returned) || "action" in returned || typeof returned.allowed !== "boolean") return returned;
  const { allowed, reason, value } = returned as { allowed: boolean; reason?: string; value?: unknown };
  if (!allowed) return block(reason || "not allowed");
  return value === undefined ? allow({ reason }) : transform(value, { reason });
}

/** Turns whatever a guard returned into a decision, or fails. */
export function readReturn(returned: unknown): Decision {
  if (returned === undefined || returned === null) return ALLOW;
  if (typeof returned === "boolean") {
    throw invalid(
      "the guard returned a bare boolean, which is ambiguous: use allowIf(test) or blockIf(test)",
    );
  }
  const decision = fromShorthand(returned);
  if (isObject(decision)) {
    const { action, reason, value, findings = [], writes = [] } = decision;
    const explained = typeof reason === "string" && reason !== "";
    const complete =
      action === "allow" ||
      (action === "transform"
        ? value !== undefined
        : (action === "block" || action === "confirm") && explained);
    if (complete && Array.isArray(findings) && Array.isArray(writes)) return decision as unknown as Decision;
  }
  throw invalid(`the guard returned an invalid ${typeof returned}, not a decision`);
}
