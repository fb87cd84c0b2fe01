import { headOf, judgeAddress, PLAIN_START, type Value } from "./address.js";
import { type Form, GAP } from "./form.js";
import { balancedEnd, type IsListed, matchFrom, type Sighting, skip } from "./sighting.js";

const SPACE = new RegExp(GAP, "y");
// Neither takes the punctuation of an opening, so no character is read twice.
const HEAD = /(?:[\w+.:/\\&#;-]|[^\t\n\r -\uffff]){0,4096}/y;
const ENCLOSED_HEAD = /(?:[\w+.:/\\&#;\0- \s-]|(?<=[\r\n][\s>]{0,64})>){0,4096}/y;
const LONGEST_HEAD = 4096;

const oneOf = (characters: string) => new RegExp(`[${characters.replace(/[\]\\^-]/g, "\\$&")}]`);
const classes = new Map<string, RegExp>();
function classOf(characters: string): RegExp {
  if (!classes.has(characters)) classes.set(characters, oneOf(characters));
  return classes.get(characters) as RegExp;
}

function valueAt(text: string, start: number, closers: string): Value {
  const head = closers.includes(" ") ? HEAD : ENCLOSED_HEAD;
  return { text, start, headEnd: skip(head, text, start), closer: classOf(closers) };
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

function sight(form: Form, text: string, first: number, after: number, isListed: IsListed): Sighting {
  const at = skip(SPACE, text, after);
  if (at === text.length) return { first, last: at };
  const mark = text.charAt(at);
  const quote = form.quotes.includes(mark) ? mark.replace("<", ">") : "";
  const closers = quote || `${form.closers} \t\r\n`;
  const value = valueAt(text, quote ? at + 1 : at, closers);
  const { start, headEnd, closer } = value;

  if (form.holds === "list") {
    let end = start;
    while (end < text.length && !closer.test(text.charAt(end))) end++;
    const passes = isListOfListed(text.slice(start, end), isListed);
    return { first, last: end, refused: passes ? undefined : { start: first, end } };
  }
  const { passes, last } = form.holds
    ? { passes: !form.holds.test(headOf(value)), last: headEnd }
    : judgeAddress(value, form.otherSchemes, isListed);
  if (passes && headEnd - start < LONGEST_HEAD) return { first, last };
  // Once its head is gone, the address leads nowhere. So a quote that is never closed costs only a line.
  const hostStart = skip(PLAIN_START, text, start);
  const from = quote || hostStart === start ? headEnd : hostStart;
  const end = balancedEnd(text, from, classOf(`${closers}\r\n`));
  return { first, last: Math.max(last, end), refused: { start: form.holds ? first : start, end } };
}

/** The addresses that follow one form of markup. */
export function markedUpSightings(form: Form, text: string, isListed: IsListed): Sighting[] {
  const sightings: Sighting[] = [];
  for (let match = matchFrom(form.opening, text, 0); match; ) {
    const after = match.index + match[0].length;
    const sighting = sight(form, text, match.index, after, isListed);
    sightings.push(sighting);
    const next = sighting.refused?.end ?? (form.holds === "list" ? sighting.last : after);
    match = matchFrom(form.opening, text, next);
  }
  return sightings;
}
