import { Composer, type Document, Lexer, type LineCounter, Parser, type YAMLError } from "yaml";
import { MAX_DEPTH, TOO_DEEP } from "./data.js";

const YAML_OPTIONS = {
  // Whatever a %YAML line says: YAML 1.1 reads the country code NO as false.
  schema: "core",
  resolveKnownTags: false,
  stringKeys: true,
  // The library's own check takes quadratic time.
  uniqueKeys: false,
  logLevel: "error",
} as const;

/** YAML reads these as part of a key or a value, so a tool's rule or a term would silently never apply. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^\/[/*]/, 'a comment starts with "#", and JSON has none'],
  [/(^|[:-])\u00a0/, "a no-break space stands where an ordinary space belongs"],
  [/^[“”‘„]/, "typographic quotes do not quote"],
];

/** What is wrong with unquoted text that is probably a slip of the keyboard. */
export function slipIn(text: string): string | undefined {
  const slip = SLIPS.find(([pattern]) => pattern.test(text));
  return slip && `${slip[1]}. If this is text, put it in quotes`;
}

function problemOf({ code, message, pos: [at] }: YAMLError, text: string): string {
  if (text[at] === "*" && (code === "BAD_ALIAS" || code === "NON_STRING_KEY"))
    return 'put a glob that starts with "*" in quotes';
  if (code === "NON_STRING_KEY") return "a key must be text";
  const isAfterTab = /^ *\t\s*$/.test(text.slice(text.lastIndexOf("\n", at) + 1, at));
  return (
    slipIn(text.slice(at, at + 2)) ??
    (isAfterTab ? `${message}. In YAML, indent with spaces, not tabs` : message)
  );
}

/** Parses one YAML document, or throws the first error of its syntax. */
export function documentOf(
  text: string,
  lines: LineCounter,
  errorAt: (offset: number, problem: string) => Error,
): Document.Parsed {
  const parser = new Parser(lines.addNewLine);
  // Stops at the limit: the library would take seconds to build a million levels, and then overflow the stack.
  function* tokens() {
    lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > 2 * MAX_DEPTH) throw errorAt(parser.offset, TOO_DEEP);
    }
    yield* parser.end();
  }
  // With `true`, even an empty text gives one document.
  const [document, second] = new Composer(YAML_OPTIONS).compose(tokens(), true, text.length);
  const { errors, warnings } = document as Document.Parsed;
  // A warning, such as for an unknown tag, also means that the file does not say what its author thinks.
  const [fault] = [...errors, ...warnings];
  if (fault) throw errorAt(fault.pos[0], problemOf(fault, text));
  if (second) throw errorAt(second.range[0], 'a policy is one document: remove this "---"');
  return document as Document.Parsed;
}
