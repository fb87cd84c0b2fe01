// A cue in a question, or alone on its line, names the answer that follows.
import { type Evidence, matchAt } from "./kind.js";
import type { Start } from "./reach.js";
import { isOtherLabel, type Label, type Passage } from "./vocabulary.js";
import { REQUEST } from "./words.js";

const REST_OF_QUESTION = /[^\n?]{0,120}(?:\?[^\n\d]{0,80}\n|\?|\n)\s{0,40}/y;
const START_OF_SENTENCE = /(?<=(?:^|\n|[.!?] )((?:(?![.!?] )[^\n]){0,160}))/y;
const SHORT_LABEL = /^\P{L}*(?:[\p{L}'’]+\P{L}+)?$/u;
const LABEL_ENDING = /^\.?(?:[ _-]?(?:number|no|nr|id|code))?(?: ?\([^)]*\))?(?:<\/\w+>|[\s"'*:=>[{.])*$/i;
const HAS_VALUE = /\d{3}|\d[./-]\d|\[(?!PERSON)[A-Z_]+\d*\]|\*{3}\w/;
/** The time and the speaker that open a line of a transcript. */
const SPEAKER =
  /(?:[[(]?(?:[\d./-]{8,10},?[ T])?\d\d?:\d\d(?::\d\d)?Z?(?: ?[ap]m)?[\])]?[ -]{0,3})?(?:[*>[<-]{0,2} ?(?:customer|user|caller|client|human|me|you|a|answer|patient|visitor|guest|kunde|cliente|\[PERSON\w*\])(?: ?\([^)\n]{1,20}\))?[*\]>]{0,2}:)?/iy;
const NAMED_SPEAKER = /\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}*)?:/uy;
/** A line of a log or a form, which is no answer. */
const OTHER_RECORD =
  /\d{4}-\d\d-\d\d[ T]\d\d:\d\d\S* +\[?[A-Z]{4}|["']?[a-z_]+["']?[:=](?<!(?:number|no|value)["']?.)/y;

/** Where the answer to the cue at an index starts, if the cue is asked for. */
export function answerTo({ text, labels }: Passage, index: number, evidence: Evidence): Start | undefined {
  const { start, end } = labels[index] as Label;
  const rest = matchAt(REST_OF_QUESTION, text, end)?.[0];
  if (rest === undefined || HAS_VALUE.test(rest)) return undefined;
  const opening = matchAt(START_OF_SENTENCE, text, start)?.[1] ?? "";
  const [closing = "", ...later] = rest.split(/(?<=[.!?]) (?=\S)/);
  const isAsked = closing.includes("?") || REQUEST.test(opening + closing);
  const isHeading = /:\s*$/.test(closing) || (SHORT_LABEL.test(opening) && LABEL_ENDING.test(rest));
  if (!isAsked && !isHeading) return undefined;

  let at = end + rest.length;
  const around = labels.slice(Math.max(0, index - 4), index + 5);
  const asked = around.filter((label) => label.start >= start - opening.length && label.start < at);
  // "Is your passport ready? What is the order number?" asks for the order.
  if (later.join("").includes("?") && asked.some((label) => label.start >= end + closing.length))
    return undefined;
  if (/, (?:so |but )?(?:when|what|which|where|how)\b/i.test(closing)) return undefined;
  const hasOtherLabel = asked.some(isOtherLabel);
  if (hasOtherLabel && evidence !== "named") return undefined;

  const speaker = matchAt(SPEAKER, text, at)?.[0] ?? "";
  if (!speaker.endsWith(":") && matchAt(OTHER_RECORD, text, at)) return undefined;
  at += speaker.length;
  // A name is a speaker only where the question had one too: in a form, it is the next field.
  if (/^[^:]{1,30}: /.test(opening) && labels[index + 1]?.start !== at) {
    at += matchAt(NAMED_SPEAKER, text, at)?.[0].length ?? 0;
  }
  if (!isAsked && matchAt(NAMED_SPEAKER, text, at)) return undefined;
  return {
    at,
    evidence: hasOtherLabel ? "introduced" : evidence,
    others: asked.length - 1,
    isHeading: !isAsked,
  };
}
