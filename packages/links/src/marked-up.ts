import { headOf, judgeAddress, PLAIN_START, type Value } from "./address.js";
import { type Form, GAP } from "./form.js";
import { balancedEnd, type FoundLink, type IsListed, matchInStretch, skip } from "./found-link.js";

const SPACE = new RegExp(GAP, "y");
// Neither takes the punctuation of an opening, so no character is read twice.
const HEAD = /(?:[\w+.:/\\&#;-]|[^\t\n\r -\uffff]){0,4096}/y;
const ENCLOSED_HEAD = /(?:[\w+.:/\\&#;\0- \s-]|(?<=[\r\n][\s>]{0,64})>){0,4096}/y;
const LONGEST_HEAD = 4096;
/** A longer `srcset` is refused unread, since one list is judged without a pause. */
const LONGEST_LIST = 32_768;

const oneOf = (characters: string) => new RegExp(`[${characters.replace(/[\]\\^-]/g, "\\$&")}]`);
const classes = new Map<string, RegExp>();
function classOf(characters: string): RegExp {
  if (!classes.has(characters)) classes.set(characters, oneOf(characters));
  return classes.get(characters) as RegExp;
}

function valueAt(text: string, start: number, closers: string, labelMark?: string): Value {
  const head = closers.includes(" ") ? HEAD : ENCLOSED_HEAD;
  return { text, start, headEnd: skip(head, text, start), closer: classOf(closers), labelMark };
}

/** Of `srcset` and the like. Anything that could hide the start of an address refuses the list. */
function isListOfListed(list: string, isListed: IsListed): boolean {
  if (/[^\t\n\r -\uffff]|[\\<>()[\]"']|&#|&(?!amp;)\w+;/.test(list)) return false;
  return list.split(/[ \t\r\n]+/).every((word) =>
    word.split(/[,=]/).every((address) => {
      const value = valueAt(address, 0, " ");
      return judgeAddress(value, undefined, isListed).passes;
    }),
  );
}

function readLink(form: Form, text: string, first: number, after: number, isListed: IsListed): FoundLink {
  const at = skip(SPACE, text, after);
  if (at === text.length) return { first, last: at };
  const mark = text.charAt(at);
  const quote = form.quotes.includes(mark) ? mark.replace("<", ">") : "";
  const closers = quote || `${form.closers} \t\r\n`;
  const value = valueAt(text, quote ? at + 1 : at, closers, form.labelMark);
  const { start, headEnd, closer } = value;

  if (form.holds === "list") {
    const length = text.slice(start).search(closer);
    const end = length < 0 ? text.length : start + length;
    const passes = end - start <= LONGEST_LIST && isListOfListed(text.slice(start, end), isListed);
    return { first, last: end, refused: passes ? undefined : { start: first, end } };
  }
  const { passes, last } = form.holds
    ? { passes: !form.holds.test(headOf(value)), last: headEnd }
    : judgeAddress(value, form.otherSchemes, isListed);
  if (passes && headEnd - start < LONGEST_HEAD) return { first, last };
  // An address without its start leads nowhere, so if its quote is never closed, removing one line is enough.
  const hostStart = skip(PLAIN_START, text, start);
  const from = quote || hostStart === start ? headEnd : hostStart;
  const end = balancedEnd(text, from, classOf(`${closers}${form.labelMark ?? ""}\r\n`));
  return { first, last: Math.max(last, end), refused: { start: form.holds ? first : start, end } };
}

/** The addresses that follow one form of markup. It gives undefined after a stretch with none, for a pause. */
export function* markedUpLinks(
  form: Form,
  text: string,
  isListed: IsListed,
): Generator<FoundLink | undefined> {
  for (let at = 0; at < text.length; ) {
    const match = matchInStretch(form.opening, text, at);
    if (typeof match === "number") {
      at = match;
      yield undefined;
      continue;
    }
    const after = match.index + match[0].length;
    const link = readLink(form, text, match.index, after, isListed);
    yield link;
    at = link.refused?.end ?? (form.holds === "list" ? link.last : after);
  }
}
