// A text guard reads a reply or a user's message as prose. These versions read a file's parts as JSON, so names of
// fields count and a redacted number becomes a string. Any other guard sees the file's text as it is.
import type { Decision, Guard, GuardReturn, Message, ToolResult } from "@baluster/core";
import { type Part, unwrapped, whole } from "./parts.js";

/** What `textGuard` makes has a check for every stage, and a stream. */
export const isTextGuard = ({ direct, stream, input, output, toolCall, toolResult }: Guard): boolean =>
  !!(direct && stream && input && output && toolCall && toolResult);

/** How a stage's value holds one text, and how it holds many that a text guard will read as JSON. */
interface Shape<Value> {
  textOf(value: Value): string;
  withText(value: Value, text: string): Value;
  partsOf(value: Value): string[];
  withParts(value: Value, parts: string[]): Value;
}

const INPUT: Shape<readonly Message[]> = {
  textOf: ([message]) => message?.content as string,
  withText: (_, content) => [{ role: "user", content }],
  partsOf: (messages) => messages.map(({ content }) => content as string),
  withParts: (_, parts) => parts.map((content) => ({ role: "user", type: "tool_result", content })),
};

const OUTPUT: Shape<unknown> = {
  textOf: (text) => text as string,
  withText: (_, text) => text,
  partsOf: (parts) => parts as string[],
  withParts: (_, parts) => parts,
};

const TOOL_RESULT: Shape<ToolResult> = {
  textOf: ({ result }) => result as string,
  withText: (tool, result) => ({ ...tool, result }),
  partsOf: ({ result }) => result as string[],
  withParts: (tool, result) => ({ ...tool, result }),
};

/** Turns positions in the parts into positions in the text, and leaves out those in what was put before a part. */
function inText(findings: Decision["findings"], parts: readonly Part[]): Decision["findings"] {
  const starts = [0];
  for (const { text } of parts) starts.push((starts.at(-1) ?? 0) + text.length);
  return findings?.flatMap(({ type, start, end, path }) => {
    const index = path?.[0] as number;
    const skipped = parts[index]?.before.length ?? 0;
    const shift = (starts[index] ?? 0) - skipped;
    return start < skipped ? [] : { type, start: start + shift, end: end + shift };
  });
}

function overParts<Value, Context>(
  check: (value: Value, context: Context) => unknown,
  shape: Shape<Value>,
  split: (text: string) => Part[],
) {
  return async (value: Value, context: Context): Promise<GuardReturn<Value>> => {
    const parts = split(shape.textOf(value));
    const decision = (await check(shape.withParts(value, parts.map(whole)), context)) as
      | Decision<Value>
      | undefined;
    if (!decision) return undefined;
    const findings = inText(decision.findings, parts);
    if (decision.action !== "transform") return { ...decision, findings };
    const texts = shape.partsOf(decision.value).map((json, at) => unwrapped(parts[at] as Part, json));
    return {
      ...decision,
      findings,
      replacementLengths: undefined,
      value: shape.withText(value, texts.join("")),
    };
  };
}

export function readingJson(guard: Guard, split: (text: string) => Part[]): Guard {
  const { input, output, toolResult, reveal } = guard;
  if (!isTextGuard(guard) || !input || !output || !toolResult) return guard;
  return {
    ...guard,
    input: overParts(input.bind(guard), INPUT, split),
    output: overParts(output.bind(guard), OUTPUT, split),
    toolResult: overParts(toolResult.bind(guard), TOOL_RESULT, split),
    // A value that is put back must be escaped too.
    ...(reveal?.output && { reveal: { ...reveal, output: overParts(reveal.output, OUTPUT, split) } }),
  };
}
