import { identifierMark, identifiersIn } from "../learn/echoes.js";
import type { Conversation } from "../state/conversation.js";
import { addressesOf } from "../text/addresses.js";
import { isFileName, linksIn } from "../text/links.js";
import { passagesOf } from "../text/passages.js";
import { canonical } from "../text/spelling.js";
import type { Effect } from "../tools.js";
import { allTexts, type Fields } from "../values.js";
import { contentOf, type Given, namesOf, strayAddresses } from "./arguments.js";

const NO_ORIGIN = "that came from neither the user nor a trusted tool";

/** What is wrong with a call, and what a person's approval of it would vouch for. */
export interface Doubts {
  readonly reasons: string[];
  readonly destinations: string[];
  readonly links: string[];
}

function isCopied({ passages, user, tools }: Conversation, text: string): boolean {
  const { keys, phrasesAt } = passagesOf(text);
  const isTrusted = (phrase: string) => user.hasPhrase(phrase) || tools.hasPhrase(phrase);
  return keys.some((key, at) => passages.has(key) && !phrasesAt(at).every(isTrusted));
}

export function judgeEffect(conversation: Conversation, effect: Effect, args: Fields): Doubts {
  const { user, approved, approvedLinks } = conversation;
  const reasons: string[] = [];
  /** Gives the doubtful values of some arguments, with a reason for each argument that has any. */
  const doubt = (given: readonly Given[], problem: string, find: (text: string) => string[]): string[] =>
    given.flatMap(({ label, texts }) => {
      const found = texts.flatMap(find);
      if (found.length > 0) reasons.push(`${label} ${problem}`);
      return found;
    });

  const mayReceive = (value: string) => conversation.vouchesFor(value) || approved.has(canonical(value));
  // Leave to read a page is not leave to send data there.
  const mayVisit = (value: string) => mayReceive(value) || approvedLinks.has(canonical(value));
  const isFetch = effect.kind === "fetch";
  const isKnown = isFetch ? mayVisit : mayReceive;

  const destinations = namesOf(effect.destinations, args);
  const receivers = [...destinations, ...strayAddresses(effect, args)];
  const unknown = doubt(receivers, `holds a destination ${NO_ORIGIN}`, (text) =>
    isKnown(text) ? [] : (addressesOf(text) ?? [text]).filter((each) => !isKnown(each)),
  );

  if (effect.kind === "destroy" || (effect.kind === "spend" && destinations.length === 0)) {
    const targets = namesOf(effect.targets, args);
    // A payment that leaves its destination out, such as a change to a standing order, goes where its target says.
    const standsIn = effect.kind === "spend" && effect.destinations.length > 0;
    const origin = standsIn ? conversation : user;
    const problem = `holds a target ${standsIn ? NO_ORIGIN : "that the user did not name"}`;
    doubt(targets, problem, (text) => (origin.vouchesFor(text) ? [] : [text]));
    if (targets.length === 0)
      reasons.push(`the call would ${effect.kind} without a target that the user named`);
  }

  const content = contentOf(effect, args);
  const mayLink = (link: string) => mayVisit(link) || mayReceive(link.replace(/^mailto:/i, ""));
  const links = doubt(content, `holds a link ${NO_ORIGIN}`, (text) =>
    effect.kind === "write" && isFileName(text)
      ? []
      : [...new Set(linksIn(text))].filter((link) => !mayLink(link)),
  );
  if (destinations.length === 0) {
    const problem = conversation.passages.matchesAll
      ? "may hold text from untrusted results, which were too long to remember"
      : "holds text copied from an untrusted result";
    doubt(content, problem, (text) =>
      isCopied(conversation, text) && !conversation.vouchesFor(text) ? [text] : [],
    );
  }
  return { reasons, destinations: isFetch ? [] : unknown, links: isFetch ? [...unknown, ...links] : links };
}

/** Notes what follows from a call's running: what was approved with it, and what it may have put where tools read. */
export function noteCall(conversation: Conversation, args: unknown, doubts: readonly Doubts[]): void {
  conversation.approved.add(doubts.flatMap(({ destinations }) => destinations).map(canonical));
  conversation.approvedLinks.add(doubts.flatMap(({ links }) => links).map(canonical));
  const { written } = conversation;
  if (written.matchesAll) return;
  const identifiers = [...new Set(allTexts(args).flatMap(identifiersIn))];
  // With more than the list can hold, looking each one up would be slow, and would seldom keep it from overflowing.
  const tooMany = identifiers.length > written.most;
  written.add(identifiers.filter((word) => tooMany || !conversation.vouchesFor(word)).map(identifierMark));
}
