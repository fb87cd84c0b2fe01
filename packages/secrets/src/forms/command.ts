import type { Finding } from "@baluster/core";
import type { Form, TriggerMatch } from "../form.js";
import { readValue } from "./assigned-value.js";
import { COMMAND_RULES, type CommandRule } from "./commands.js";
import { passwordAt } from "./password.js";

const USER_ARGUMENT = /[ =]?\S{0,256}/y;

/** `curl -u user:password` */
export const userFlag: Form = {
  cues: ["-u ", "-u=", "-us"],
  trigger: /-u(?:ser)?(?=[ =])/,
  find({ end, before, read }) {
    if (before !== "" && before !== "-") return undefined;
    const [, user = "", value = ""] = /^(.\\?["']?[\w.@-]+:)([^"'`\\]*)/.exec(read(USER_ARGUMENT, end)) ?? [];
    // Containers take `-u user:group`, and other commands a URL or a time.
    const isOther = /^(?:\d{1,5}|[a-z-]{1,8}|\/\/.*|[\d:]+Z?)$/.test(value);
    return isOther ? undefined : passwordAt(end + user.length, value);
  },
};

const MOST_ARGUMENTS = 24;
/** More words than this without a flag among them are a sentence. */
const MOST_PLAIN_WORDS = 4;

/** Spaces, and a line break that a backslash, a backtick or a caret escapes. */
const GAP = / {0,8}(?:[\\`^](?=[\r\n])\r?\n?[ \t]{0,40})?/y;
const WORD = /(?:\\?"[^"\n]{0,256}"?|'[^'\n]{0,256}'?)?\S{0,256}/y;
const OPENING_QUOTE = /^\\?["']/;
const ENDS_COMMAND = /^[|&;<>#]|\\n|;$/;

const RULES = new Map<string, CommandRule[]>();
for (const rule of COMMAND_RULES) {
  for (const command of rule.commands) RULES.set(command, [...(RULES.get(command) ?? []), rule]);
}

/** The password in one argument, if the rule says that it is there. */
function applyRule(
  match: TriggerMatch,
  rule: CommandRule,
  earlier: string,
  word: string,
  at: number,
): Finding | undefined {
  const quote = OPENING_QUOTE.exec(word)?.[0] ?? "";
  const prefix = rule.prefix ? rule.prefix.exec(word.slice(quote.length))?.[0] : "";
  if (prefix === undefined || rule.after?.test(earlier) === false) return undefined;
  const value = readValue(match, prefix ? at + quote.length + prefix.length : at);
  if (!value || (!value.quoted && /^--?[A-Za-z][a-z-]*$|^[(<]|^-[A-Z][A-Za-z]+$/.test(value.text)))
    return undefined;
  // With no flag before it, a plain word is more likely to be the next word of a sentence.
  if (!prefix && !value.quoted && !/ [-/]/.test(earlier) && /^[A-Za-z][a-z]*$/.test(value.text))
    return undefined;
  const text = match.trigger.startsWith("sqlplus") ? value.text.replace(/@[^@]*$/, "") : value.text;
  return passwordAt(value.start, text, rule.type);
}

/** A password after a command's short flag, or at a fixed place among its arguments. */
export const commandArgument: Form = {
  cues: [...RULES.keys()].flatMap((command) => [`${command} `, `${command}.`]),
  trigger: new RegExp(`(?:${[...RULES.keys()].join("|")})(?:\\.exe)?(?= )`),
  startsWord: true,
  distant: true,
  find(match) {
    const rules = RULES.get(match.trigger.replace(".exe", "")) ?? [];
    const findings: Finding[] = [];
    let earlier = "";
    for (
      let at = match.end, count = 0, plain = 0;
      count < MOST_ARGUMENTS && plain <= MOST_PLAIN_WORDS;
      count++
    ) {
      const gap = match.read(GAP, at);
      const word = gap && match.read(WORD, at + gap.length);
      if (!word || /^[|&;<>]/.test(word)) break;
      at += gap.length;
      for (const rule of rules) {
        const found = applyRule(match, rule, earlier, word, at);
        if (found) findings.push(found);
      }
      // The same command again is a trigger of its own, which reads on from there.
      if (word === match.trigger) break;
      if (!OPENING_QUOTE.test(word) && ENDS_COMMAND.test(word)) break;
      earlier += ` ${word.slice(0, 64).replaceAll(" ", "_")}`;
      plain = word.startsWith("-") ? 0 : plain + 1;
      at += word.length;
    }
    return findings;
  },
};

const ECHO_FLAGS = / (?:-[ne] )?/y;
const PIPE = / ?\|? ?/y;
const NEXT_COMMAND = /[^\n|;&]{0,200}/y;
const READS_PASSWORD =
  /^sudo (?:-\w )*-k?S|^(?:sudo )?(?:chpasswd|passwd .*--stdin|kinit)|--password-stdin|--with-token|^gh secret set/;

/** `echo password | sudo -S`, and other commands that read a password from their input. */
export const pipedPassword: Form = {
  cues: ["echo"],
  trigger: /echo(?= )/,
  startsWord: true,
  find(match) {
    const { read, end } = match;
    const value = readValue(match, end + read(ECHO_FLAGS, end).length);
    if (!value) return undefined;
    const at = value.start + value.text.length + (value.quoted ? value.after.length : 0);
    const pipe = read(PIPE, at);
    const command = pipe.includes("|") ? read(NEXT_COMMAND, at + pipe.length) : "";
    if (!READS_PASSWORD.test(command)) return undefined;
    const user = command.includes("chpasswd") ? value.text.indexOf(":") + 1 : 0;
    return passwordAt(value.start + user, value.text.slice(user));
  },
};
