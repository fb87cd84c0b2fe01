import { type Steps, shouldYield } from "@baluster/core/toolkit";
import { collectIdentifiers, identifierMark } from "../learn/echoes.js";
import type { Conversation } from "../state/conversation.js";
import { addressesOf } from "../text/addresses.js";
import { isFileName, linksIn } from "../text/links.js";
import { readPassages } from "../text/passages.js";
import { canonical } from "../text/spelling.js";
import type { Effect } from "../tools.js";
import { type Fields, filtered, readTexts } from "../values.js";
import { contentOf, type Given, namesOf, strayAddresses } from "./arguments.js";

const NO_ORIGIN = "that came from neither the user nor a trusted tool";

/** What is wrong with a call, and what a person's approval of it would vouch for. */
export interface Doubts {
  readonly reasons: string[];
  readonly destinations: string[];
  readonly links: string[];
}

function* isCopied({ passages, user, tools }: Conversation, text: string): Steps<boolean> {
  const isTrusted = (phrase: string) => user.hasPhrase(phrase) || tools.hasPhrase(phrase);
  let copied = false;
  yield* readPassages(text, (key, phrases) => {
    copied = passages.has(key) && !phrases().every(isTrusted);
    return copied;
  });
  return copied;
}

export function* judgeEffect(conversation: Conversation, effect: Effect, args: Fields): Steps<Doubts> {
  const { user, approved, approvedLinks } = conversation;
  const reasons: string[] = [];
  /** Gives the doubtful values of some arguments, with a reason for each argument that has any. */
  function* doubt(
    given: readonly Given[],
    problem: string,
    find: (text: string) => Steps<string[]>,
  ): Steps<string[]> {
    const found: string[] = [];
    for (const { label, texts } of given) {
      const before = found.length;
      for (const text of texts) {
        for (const value of yield* find(text)) found.push(value);
        if (shouldYield()) yield;
      }
      if (found.length > before) reasons.push(`${label} ${problem}`);
    }
    return found;
  }

  const mayReceive = (value: string) => conversation.vouchesFor(value) || approved.has(canonical(value));
  // An approval to fetch a page does not cover sending data there.
  const mayVisit = (value: string) => mayReceive(value) || approvedLinks.has(canonical(value));
  const isFetch = effect.kind === "fetch";
  const isKnown = isFetch ? mayVisit : mayReceive;

  const destinations = yield* namesOf(effect.destinations, args, conversation);
  const receivers = [...destinations, ...(yield* strayAddresses(effect, args, conversation))];
  const unknown = yield* doubt(receivers, `holds a destination ${NO_ORIGIN}`, (text) =>
    filtered(isKnown(text) ? [] : (addressesOf(text) ?? [text]), (each) => !isKnown(each)),
  );

  if (effect.kind === "destroy" || (effect.kind === "spend" && destinations.length === 0)) {
    const targets = yield* namesOf(effect.targets, args, conversation);
    // A payment that leaves its destination out, such as a change to a standing order, goes where its target says.
    const standsIn = effect.kind === "spend" && effect.destinations.length > 0;
    const origin = standsIn ? conversation : user;
    const problem = `holds a target ${standsIn ? NO_ORIGIN : "that the user did not name"}`;
    yield* doubt(targets, problem, (text) => filtered([text], (target) => !origin.vouchesFor(target)));
    if (targets.length === 0)
      reasons.push(`the call would ${effect.kind} without a target that the user named`);
  }

  const content = yield* contentOf(effect, args, conversation);
  const mayLink = (link: string) => mayVisit(link) || mayReceive(link.replace(/^mailto:/i, ""));
  const links = yield* doubt(content, `holds a link ${NO_ORIGIN}`, function* (text) {
    if (effect.kind === "write" && isFileName(text)) return [];
    return yield* filtered(new Set(yield* linksIn(text)), (link) => !mayLink(link));
  });
  if (destinations.length === 0) {
    const problem = conversation.passages.matchesAll
      ? "may hold text from untrusted results, which were too long to remember"
      : "holds text copied from an untrusted result";
    yield* doubt(content, problem, function* (text) {
      return (yield* isCopied(conversation, text)) && !conversation.vouchesFor(text) ? [text] : [];
    });
  }
  return { reasons, destinations: isFetch ? [] : unknown, links: isFetch ? [...unknown, ...links] : links };
}

/** Notes what is true once a call has run: what a person approved with it, and the identifiers that it wrote. */
export function* noteCall(conversation: Conversation, args: unknown, doubts: readonly Doubts[]): Steps<void> {
  const { approved, approvedLinks, written } = conversation;
  yield* approved.add([...new Set(doubts.flatMap(({ destinations }) => destinations))], canonical);
  yield* approvedLinks.add([...new Set(doubts.flatMap(({ links }) => links))], canonical);
  if (written.matchesAll) return;
  const identifiers = new Set<string>();
  yield* readTexts(args, conversation, (text) => collectIdentifiers(text, identifiers));
  // With more than the list can hold, looking each one up would be slow, and would seldom keep it from overflowing.
  const tooMany = identifiers.size > written.most;
  yield* written.add(
    yield* filtered(identifiers, (word) => tooMany || !conversation.vouchesFor(word)),
    identifierMark,
  );
}
