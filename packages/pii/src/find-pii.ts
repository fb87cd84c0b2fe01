import type { Finding } from "@baluster/core";
import { mergeFindings } from "@baluster/core/toolkit";
import { getDotPath, safeParse } from "valibot";
import { type FindPiiOptions, misuse } from "./options.js";
import { findOptions } from "./schema.js";
import { createSearch, type Search } from "./search/search.js";

let byDefault: Search | undefined;

function searchFor(options: FindPiiOptions): Search {
  const checked = safeParse(findOptions, options);
  if (!checked.success) throw misuse(getDotPath(checked.issues[0]) ?? "options", checked.issues[0].message);
  if (checked.output.detectors?.some((detector) => "findAll" in detector)) {
    throw misuse("detectors", "findPii is synchronous, so give a detector with findAll to pii()");
  }
  return createSearch(checked.output);
}

/**
 * Finds the personal data in a text, with no runner. Findings are in order, and those that overlap are joined.
 *
 * @example
 * ```ts
 * import { findPii } from "@baluster/pii";
 *
 * findPii("from 203.0.113.9"); // [{ type: "IP_ADDRESS", start: 5, end: 16 }]
 * ```
 */
export function findPii(text: string, options?: FindPiiOptions): Finding[] {
  if (typeof text !== "string") throw new TypeError("[baluster] findPii: the text must be a string");
  byDefault ??= createSearch({});
  return mergeFindings(
    (options === undefined ? byDefault : searchFor(options)).find(text, { kind: "string", fields: [] }),
  );
}
