import { hashOf, mix } from "./hash.js";
import { isWordUnit } from "./tokens.js";

/** The ways in which a token is written. */
export const Form = { mark: 0, opaque: 1, lower: 2, capital: 3, upper: 4, number: 5, code: 6 } as const;

const Unit = { lower: 1, upper: 2, digit: 4, underscore: 8, other: 16 } as const;
/** "userName", "OSError" and "OpenSourceKit", but not "McLeod", "DeShawn" or "McLEOD". */
const IDENTIFIER = /^[a-z]+[A-Z]|^[A-Z]{2,}[a-z]{2}|^[A-Z][a-z]{4,}[A-Z]|[a-z][A-Z][a-z]+[A-Z]/;
const HOUSE_NUMBER = /^\d+[A-Za-z]{0,2}$/;

function unitAt(spelling: string, at: number): number {
  const code = spelling.charCodeAt(at);
  if (code >= 97 && code <= 122) return Unit.lower;
  if (code >= 65 && code <= 90) return Unit.upper;
  if (code >= 48 && code <= 57) return Unit.digit;
  if (code === 95) return Unit.underscore;
  const letter = spelling.charAt(at);
  if (letter !== letter.toLowerCase()) return Unit.upper;
  return letter === letter.toUpperCase() ? Unit.other : Unit.lower;
}

/** A token's form, and a key for its runs of capitals, small letters and digits. Short ones keep their length. */
export function formAndShape(spelling: string): { form: number; shape: number } {
  if (!isWordUnit(spelling.charCodeAt(0))) {
    return { form: spelling.length > 3 ? Form.opaque : Form.mark, shape: hashOf(spelling) };
  }
  let units = 0;
  let runs = 0;
  let runCount = 0;
  for (let at = 0, last = 0; at < spelling.length; at++) {
    const unit = unitAt(spelling, at);
    if (unit !== last && runCount++ < 5) runs = runs * 32 + unit;
    units |= unit;
    last = unit;
  }
  if (units & Unit.underscore) return { form: Form.code, shape: 0 };
  let form: number = Form.capital;
  if (units & Unit.digit) form = HOUSE_NUMBER.test(spelling) ? Form.number : Form.code;
  else if (!(units & Unit.upper)) form = Form.lower;
  else if (!(units & Unit.lower)) form = Form.upper;
  else if (IDENTIFIER.test(spelling)) form = Form.code;
  const longest = form === Form.number ? 8 : form === Form.code ? 5 : form === Form.upper ? 4 : 3;
  return { form, shape: mix(runs, Math.min(spelling.length, longest)) };
}
