// Finds the values that cues name: after them, in answer to them, or before them.
import { type Evidence, FIT, type Found, type Kind, matchAt } from "./kind.js";
import { answerTo } from "./questions.js";
import { reach } from "./reach.js";
import {
  isLabelledOtherwise,
  isOtherLabel,
  isOurs,
  type Label,
  type Passage,
  withoutReplacements,
} from "./vocabulary.js";

const LONGEST_VALUE = 44;
const MOST_GROUPS = 8;
const TOPIC_REACH = 120;
const IS = "is|was|ist|est|es|é|è|är|er|to(?= m[oó]j)|that['’]?s|that is|which is";
const MY = "my|the|his|her|our|their|your|meine?|mon|ma|mi|meu|minha|mijn|mitt|mój|moja|il mio|la mia";
/** What joins a value to a cue after it. */
const LINK = new RegExp(
  `(?<=(,? (?:${IS}) (?:${MY}) (?:\\p{L}{1,20}['’]s |new |correct )?| ?\\((?:my )?| [-=] (?:my )?| in \\p{L}{2,20} | |[にの]?))`,
  "iuy",
);
/** Matches after a cue that does not go on into a longer word or phrase. */
const CLOSES =
  /(?: (?:number|no|code))?(?:\s*$|\r?\n|[.,;!)。、]| (?:and|und|en|worden|in)\b|[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af])/iy;
const VALUE_START = /(?<![A-Za-z\d./*-])[\p{L}\d]/uy;
/** The item "b." of a list, "Plan B.", or a "b." with no year after it. */
const LIST_ITEM = /(?<=(?:^|\n)[\s(*-]{0,12})b\.|B\.|b\.(?!.{0,20}\d{4}| ?\d+\/\d+\/)/y;

/** These mean "born" only right after a date, and with no more of a word after them. */
const IN_OTHER_WORD = /(?<![日일\d] ?)[生생]|生[\u3400-\u9fff]|생[성산]/y;

/** The evidence that the hint at an index gives, if any. */
function evidenceOfHint(
  { text, labels, surroundings }: Passage,
  index: number,
  kind: Kind,
): Evidence | undefined {
  const { start, end } = labels[index] as Label;
  const previous = labels[index - 1];
  // "Order ID number" names the order.
  if (previous && isOtherLabel(previous) && /^[ _-]?$/.test(text.slice(previous.end, start)))
    return undefined;
  if (end - start === 1 && (matchAt(LIST_ITEM, text, start) || matchAt(IN_OTHER_WORD, text, start)))
    return undefined;
  if (kind.topic) {
    const around = `${surroundings} ${text.slice(Math.max(0, start - TOPIC_REACH), end + TOPIC_REACH)}`;
    const words = withoutReplacements(around).replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
    if (!kind.topic.test(words)) return undefined;
  }
  return /^[A-Z.]{3,}$/.test(text.slice(start, end)) ? "abbreviated" : "hinted";
}

/** The value in "533380006 is my passport number" or "12.03.1985 geboren". */
function valueBefore(passage: Passage, label: Label, kind: Kind, evidence: Evidence): Found[] {
  const { text } = passage;
  const link = matchAt(LINK, text, label.start)?.[1] ?? "";
  const isSentence = /\p{L} \p{L}+ $/u.test(link) && !link.startsWith(" in ");
  if (!isSentence && !matchAt(CLOSES, text, label.end)) return [];
  const end = label.start - link.length;
  // "20000000 passports" counts them.
  if (link.length <= 1) evidence = kind.type === "DATE_OF_BIRTH" ? "hinted" : "near";
  if (!/\d/.test(text.slice(Math.max(0, end - 16), end))) return [];
  const starts: number[] = [];
  for (
    let start = end - 1;
    start >= Math.max(0, end - LONGEST_VALUE) && starts.length < MOST_GROUPS;
    start--
  ) {
    if (matchAt(VALUE_START, text, start)) starts.unshift(start);
  }
  for (const start of starts) {
    const reading = kind.read(text, start, evidence);
    if (reading?.end !== end) continue;
    return isLabelledOtherwise(passage, start, kind.type) ? [] : [{ ...reading, start, type: kind.type }];
  }
  return [];
}

const BRANCH_TYPES = ["SORT_CODE", "ABA_ROUTING_NUMBER", "BANK_ACCOUNT"];
const SECOND_NUMBER = /( ?\/ ?|,? )(\d{7,17})(?![\w%]|[./:-]\d)/y;

/** The account number that follows a branch's code with no name of its own. */
function accountAfter(text: string, { type, end }: Found): Found[] {
  const [, gap, number] = (BRANCH_TYPES.includes(type) && matchAt(SECOND_NUMBER, text, end)) || [];
  if (!gap || !number) return [];
  const start = end + gap.length;
  return [{ start, end: start + number.length, type: "BANK_ACCOUNT", fit: FIT.mistyped }];
}

export function findCued(passage: Passage): Found[] {
  if (!passage.labels.some(isOurs)) return [];
  const found = passage.labels.flatMap((label, index) =>
    label.meanings.flatMap(({ role, kind }) => {
      const evidence = kind && (role === "cue" ? "named" : evidenceOfHint(passage, index, kind));
      if (!kind || !evidence) return [];
      const others = othersBefore(passage, index);
      const after = reach(passage, kind, index + 1, { at: label.end, evidence, others });
      if (after) return after;
      const answer = answerTo(passage, index, evidence);
      const answered = answer && reach(passage, kind, index + 1, answer);
      return answered ?? valueBefore(passage, label, kind, evidence);
    }),
  );
  return found.flatMap((value) => [value, ...accountAfter(passage.text, value)]);
}

/** How many labels are listed before this one, as in "sort code and account number". */
function othersBefore({ text, labels }: Passage, index: number): number {
  let count = 0;
  for (; count < 4; count++) {
    const [previous, label] = [labels[index - count - 1], labels[index - count]];
    const gap = previous && label && text.slice(previous.end, label.start);
    if (!gap || !/^(?: (?:number|no\.?|id))?(?:,? (?:and|und|et|y|e|&)|,| ?\/) ?(?:my |the )?$/i.test(gap))
      break;
  }
  return count;
}
