import type { Finding } from "@baluster/core";
import { mergeFindings } from "@baluster/core/toolkit";
import { type FindPiiOptions, findOptions, misuse } from "./options.js";
import { createSearch, type Search } from "./search/search.js";

let byDefault: Search | undefined;

function searchFor(options: FindPiiOptions): Search {
  const { data, error } = findOptions.safeParse(options);
  if (data?.detectors?.some((detector) => "findAll" in detector)) {
    throw misuse("detectors", "findPii is synchronous, so give a detector with findAll to pii()");
  }
  if (data) return createSearch(data);
  const [issue] = error.issues;
  if (issue?.code === "unrecognized_keys") throw misuse([...issue.path, issue.keys[0]].join("."), "unknown");
  const problem = issue?.code === "invalid_type" ? `expected ${issue.expected}` : issue?.message;
  throw misuse(issue?.path.join(".") || "options", `${problem}`);
}

/** The personal data in a text, in order. Findings that overlap are joined. */
export function findPii(text: string, options?: FindPiiOptions): Finding[] {
  if (typeof text !== "string") throw new TypeError("[baluster] findPii: the text must be a string");
  byDefault ??= createSearch({});
  return mergeFindings(
    (options === undefined ? byDefault : searchFor(options)).find(text, { kind: "string", fields: [] }),
  );
}
