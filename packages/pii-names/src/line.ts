import { streetsIn } from "./addresses/streets.js";
import { mayBeTail } from "./addresses/tail.js";
import { type Found, NONE } from "./candidates.js";
import { Memo } from "./memo.js";
import { tagger } from "./model.js";
import { peopleIn } from "./people.js";
import { LEAD_LENGTH } from "./tagger/line.js";

/** What one pass of the tagger finds in a line. */
export interface FoundInLine extends Found {
  /** Whether the line starts as one under a street does. */
  readonly mayBeTail: boolean;
}

const EMPTY: FoundInLine = { people: NONE, addresses: NONE, mayBeTail: false };
const EMPTY_TAIL: FoundInLine = { people: NONE, addresses: NONE, mayBeTail: true };
const HAS_WORD = /[A-Za-z\u00c0-\u024f\u1e00-\u1eff]{2}/;
/** A postcode on a line of its own has no word. */
const LONGEST_POSTCODE = 16;

function search(text: string, lead: string): FoundInLine {
  const tagged = tagger().tag(text, lead);
  const found = {
    people: peopleIn(text, tagged),
    addresses: streetsIn(text, tagged),
    mayBeTail: mayBeTail(tagged),
  };
  if (found.people.length + found.addresses.length > 0) return found;
  return found.mayBeTail ? EMPTY_TAIL : EMPTY;
}

/** Made on first use, since workerd gives no random numbers while a module loads. */
let remembered: Memo<FoundInLine> | undefined;

/** Searches one line of plain text, given the text before it. */
export function findInLine(line: string, before: string): FoundInLine {
  remembered ??= new Memo(search);
  if (HAS_WORD.test(line)) return remembered.get(line, before.slice(-LEAD_LENGTH));
  return line.trim().length <= LONGEST_POSTCODE && /\d/.test(line) ? EMPTY_TAIL : EMPTY;
}
