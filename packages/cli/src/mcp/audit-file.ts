import { appendFileSync, openSync } from "node:fs";
import type { AuditListener } from "@baluster/core";
import { explained } from "../source.js";
import { causeOf } from "../status.js";
import { printableJson } from "../terminal.js";

/** Appends each event as a line of JSON. It writes at once, so the line is there before the tool runs. */
export function auditFile(path: string): AuditListener {
  try {
    const file = openSync(path, "a", 0o600);
    return (event) => appendFileSync(file, `${printableJson(event)}\n`);
  } catch (error) {
    throw new Error(`--audit ${path}: ${causeOf(explained(error))}`);
  }
}
