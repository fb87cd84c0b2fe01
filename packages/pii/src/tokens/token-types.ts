import { fieldTypes } from "../fields/part.js";
import { BUILT_IN_TYPES, type PiiOptions } from "../options.js";
import { customDetectors } from "../search/custom.js";
import { tokenType } from "./syntax.js";

/** The types that a guard's tokens can have. */
export interface TokenTypes {
  /** Those that its options name, as a token spells them. */
  readonly named: readonly string[];
  /** A detector of the user's may give any other. */
  readonly open: boolean;
}

export function tokenTypes(options: PiiOptions, knows: (type: string) => boolean): TokenTypes {
  const custom = customDetectors(options).flatMap(({ type, types = [] }) => [type, ...types]);
  const named = [...BUILT_IN_TYPES, ...custom, ...fieldTypes(options.fields)].map(tokenType);
  // No option can name the empty type, so only a search that knows every type knows that one.
  return { named: [...new Set(named)], open: knows("") };
}
