// Chooses how a file is checked: as a tool call, as JSON, as a table or as plain text.
import { checkWhole } from "../whole.js";
import { ColumnKeeper } from "./csv/column-keeper.js";
import { delimiterIn } from "./csv/delimiter.js";
import { guardStream } from "./guard-stream.js";
import { type Job, verdictOf } from "./job.js";
import { guardJson } from "./json/guard-json.js";
import { isJson, parseJson } from "./json/parts.js";
import { readAhead, resumed } from "./pieces.js";
import type { FileVerdict } from "./reports.js";

/** The runner's default limit for a value in one piece. */
const LONGEST_CALL = 16 * 2 ** 20;
const LONGEST_FIRST_LINE = 2 ** 20;
/** Each piece of JSON Lines is one check, so it should fit even a small `limits.maxCharacters`. */
const JSON_PIECE = 2 ** 16;
const TABLE_SAMPLE = 2 ** 12;

/** The start of an object or a list, but not of a log line such as `[12.5] boot` or `[info] ready`. */
const OPENS_JSON = /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[[{"\]]|-?\d[\d.]*\s*,|$))/;

async function guardCall(pieces: AsyncGenerator<string>, job: Job): Promise<FileVerdict> {
  const { policy, context, report, count } = job;
  const text = await readAhead(pieces, ({ length }) => length > LONGEST_CALL);
  const call = text.length > LONGEST_CALL ? undefined : parseJson(text);
  if (typeof Object(call).name !== "string") {
    throw new Error(
      'a tool call is JSON of up to 16 Mi characters, such as {"name":"refund","args":{"amount":5}}',
    );
  }
  const result = await checkWhole(policy.runner, "toolCall", call, context);
  const found = result.trace.flatMap(({ guard, findings = [] }) =>
    findings.map((finding) => ({ path: [], ...finding, guard })),
  );
  count(found);
  report.found?.(found);
  if ("value" in result)
    await report.released(result.action === "allow" ? text : `${JSON.stringify(result.value)}\n`);
  return verdictOf(result);
}

/** Text that cannot be JSON is not held up, as someone may be waiting at the other end of a pipe. */
const showsLayout = (head: string): boolean =>
  /^\s*(?:[^\s[{]|\S.*[\r\n])/.test(head) || head.length > LONGEST_FIRST_LINE;

/** The text decides, not the extension: many a `.json` file holds JSON Lines. */
function jsonLayout(head: string, { format, stage }: Job): "lines" | "documents" | undefined {
  const firstLine = /\S[^\r\n]*/.exec(head)?.[0] ?? "";
  if (/^[[{]/.test(firstLine) && isJson(firstLine)) {
    const isAlone = firstLine.length === head.trim().length;
    return isAlone && (format === "json" || /^[ \t]/.test(head)) ? "documents" : "lines";
  }
  if (format === "jsonl" && !/^[[{]\s*$/.test(firstLine)) return "lines";
  const isString = stage === "toolResult" && firstLine.startsWith('"');
  return format || isString || OPENS_JSON.test(head) ? "documents" : undefined;
}

export async function guardText(pieces: AsyncGenerator<string>, job: Job): Promise<FileVerdict> {
  const { stage, format, note } = job;
  if (stage === "toolCall") return guardCall(pieces, job);
  if (format === "text") return guardStream(pieces, job);
  if (format === "csv" || format === "tsv") {
    const head = await readAhead(pieces, ({ length }) => length > TABLE_SAMPLE);
    const onLost = () => note("a guard rewrote it in a way that may have moved its columns");
    const columns = new ColumnKeeper(format === "tsv" ? "\t" : delimiterIn(head), onLost);
    return guardStream(resumed(head, pieces), job, 0, columns);
  }
  const head = await readAhead(pieces, showsLayout);
  const layout = head.trim() && jsonLayout(head, job);
  return layout
    ? guardJson(resumed(head, pieces, JSON_PIECE), layout, job)
    : guardStream(resumed(head, pieces), job);
}
