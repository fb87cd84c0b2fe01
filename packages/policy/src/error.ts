import type { Path } from "./data.js";

export interface Position {
  readonly line: number;
  readonly column: number;
}

const LONGEST_PROBLEM = 1000;

// A message quotes the file's own keys, and ends up in a terminal.
const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );

/** A mistake in a policy. Its message is one line: `file:line:column: what is wrong`. */
export class PolicyError extends Error {
  /** Always "PolicyError". */
  override readonly name = "PolicyError";
  /** The `file` that the policy was read with, or "policy". */
  readonly file: string;
  /** Counts from 1. Undefined if the policy was an object. */
  readonly line: number | undefined;
  /** Counts from 1, in UTF-16 units. Undefined if the policy was an object. */
  readonly column: number | undefined;

  constructor(problem: string, file: string, position?: Position) {
    super(
      printable(
        `${file}${position ? `:${position.line}:${position.column}` : ""}: ${problem.slice(0, LONGEST_PROBLEM)}`,
      ),
    );
    this.file = file;
    this.line = position?.line;
    this.column = position?.column;
  }
}

/** A mistake whose place is still a path. The policy's source turns it into a `PolicyError`. */
export class Mistake extends Error {
  constructor(
    problem: string,
    readonly path: Path,
    /** Whether the last key of the path is at fault, or its value. */
    readonly part: "key" | "value" = "value",
  ) {
    super(problem);
  }
}

export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace("[baluster] ", "");
