// https://www.gnu.org/software/bash/manual/bash.html#Here-Documents
import type { CommandExpansionPart, HereDoc } from "unbash";
import { misleadsOldBash } from "./old-bash.js";

/** Text that the shell passes on unchanged, without its final line breaks, or why it cannot be known. */
export type Text = { readonly text: string } | { readonly problem: string };

export const EXPANSION = "must not hold a variable or a substitution";
const UNQUOTED = "must quote a here-document's delimiter, as in <<'EOF'";
const UNCLEAR = "must start a here-document on the next line, and end it with its delimiter alone on a line";
const AMBIGUOUS =
  "must pass this text on standard input, with <<'EOF': shells disagree on where it ends in $(…)";

const PLAIN_DELIMITER = /^[\w'"\\][\w'"\\ .:@%+=-]*$/;

/** The text of a here-document on standard input whose delimiter is quoted, so that nothing in it is expanded. */
export function hereDocumentText(node: HereDoc, line: string): Text {
  const { operator, descriptor, delimiter, body, closing } = node;
  if (!delimiter?.quoted || !PLAIN_DELIMITER.test(delimiter.text)) return { problem: UNQUOTED };
  if (descriptor && line.slice(descriptor.pos, descriptor.end) !== "0") {
    return { problem: "must give a here-document only to standard input" };
  }
  // A string, a substitution or a continued line in between moves the start, and not alike in every shell.
  const lineEnd = line.indexOf("\n", delimiter.end);
  if (!closing || body.pos !== lineEnd + 1 || line[lineEnd - 1] === "\\") return { problem: UNCLEAR };

  const lines = line.slice(body.pos).split("\n");
  const written = operator === "<<-" ? lines.map((text) => text.replace(/^\t+/, "")) : lines;
  const count = written.indexOf(delimiter.value);
  const isAsParsed = body.pos + lines.slice(0, count + 1).join("\n").length === closing.end;
  if (count < 0 || !isAsParsed || !/^\w/.test(delimiter.value)) return { problem: UNCLEAR };
  const last = written.slice(0, count).findLastIndex((text) => text !== "");
  return { text: written.slice(0, last + 1).join("\n") };
}

function catsHereDocument({ script }: CommandExpansionPart, line: string): HereDoc | undefined {
  const [statement] = script?.errors?.length ? [] : (script?.commands ?? []);
  const command = statement?.type === "Statement" ? statement.command : undefined;
  const [first] = command?.type === "Command" ? command.suffix : [];
  if (first?.type !== "HereDoc" || !/^\s*cat[ \t]*$/.test(line.slice(script?.pos, first.pos)))
    return undefined;
  return first;
}

/** The text that `$(cat <<'EOF' … EOF)` stands for. Any other substitution is a problem. */
export function substitutedText(part: CommandExpansionPart, line: string): Text {
  const node = part.text.startsWith("$(") ? catsHereDocument(part, line) : undefined;
  if (!node) return { problem: EXPANSION };
  const read = hereDocumentText(node, line);
  if ("problem" in read) return read;
  const { body, closing, delimiter } = node;
  const around = line.slice(node.end, body.pos) + line.slice(closing?.end, part.end);
  if (!/^\s*\)$/.test(around)) return { problem: EXPANSION };

  // In a substitution bash also ends the text at a line such as "EOF)", and some versions join continued lines.
  const name = delimiter?.value ?? "";
  const endsText = (text: string) => text === name || (text.startsWith(name) && text.includes(")"));
  const lines = `${read.text}\n${read.text.replace(/\\\n\t*/g, "")}`.split("\n");
  const isAmbiguous = body.text.endsWith("\\\n") || lines.some(endsText) || misleadsOldBash(part, line);
  return isAmbiguous ? { problem: AMBIGUOUS } : read;
}
