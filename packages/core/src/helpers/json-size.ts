import { STEP_LENGTH, type Steps } from "../text/pace.js";

/** What a pass over JSON text can tell without building its value. */
export interface JsonSize {
  readonly keys: number;
  readonly depth: number;
  /** The fields and list items at every level. An empty object or list counts as holding one. */
  readonly values: number;
}

const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];
/** Counting is quick, so one step reads this much. */
const STRETCH = 8 * STEP_LENGTH;

/** Counts in constant memory, and stops once there are more than `maxValues`. It does not validate the text. */
export function* jsonSize(json: string, maxValues = Infinity): Steps<JsonSize> {
  let [keys, depth, values, level] = [0, 0, 0, 0];
  let quoted = false;
  for (let at = 0, pauseAt = STRETCH; at < json.length && values <= maxValues; at++) {
    if (at >= pauseAt) {
      pauseAt = at + STRETCH;
      yield;
    }
    const unit = json.charCodeAt(at);
    // The two kinds of bracket differ in one bit.
    const bracket = unit | 0x20;
    if (quoted) {
      if (unit === BACKSLASH) at++;
      else quoted = unit !== QUOTE;
    } else if (unit === QUOTE) {
      // A string with no escaped quote is passed in one jump.
      const next = json.indexOf('"', at + 1);
      quoted = next < 0 || json.charCodeAt(next - 1) === BACKSLASH;
      if (!quoted) at = next;
    } else if (unit === COLON) keys++;
    else if (unit === COMMA) values++;
    else if (bracket === 0x7d) level--;
    else if (bracket === 0x7b) {
      values++;
      depth = Math.max(depth, ++level);
    }
  }
  return { keys, depth, values };
}
