import type { Finding } from "@baluster/core";
import { type Steps, shouldYield, withoutPauses } from "@baluster/core/toolkit";
import { bareLinks } from "./bare.js";
import { unescaped } from "./escapes.js";
import type { Form } from "./form.js";
import { FORMS } from "./forms/index.js";
import { type FoundLink, type IsListed, wordStart } from "./found-link.js";
import { markedUpLinks } from "./marked-up.js";

/** Takes one link, and says whether the search should stop. */
type OnLink = (link: FoundLink) => boolean;

/** Whether to look for a form in a text. */
type IsSought = (form: Form, text: string) => boolean;

/** In a longer text, even asking whether a form is in use takes a while. */
const LONG_TEXT = 65_536;

// Renderers disagree on where code, tags and links begin, so no context makes an address safe here.
function* search(text: string, isListed: IsListed, isSought: IsSought, onLink: OnLink): Steps<boolean> {
  const searches: Iterable<FoundLink | undefined>[] = [];
  for (const form of FORMS) {
    if (isSought(form, text)) searches.push(markedUpLinks(form, text, isListed));
    if (text.length > LONG_TEXT) yield;
  }
  searches.push(bareLinks(text, isListed));
  for (const links of searches) {
    for (const link of links) {
      if (link && onLink(link)) return true;
      if (shouldYield(link ? link.last - link.first : 0)) yield;
    }
    if (shouldYield(text.length)) yield;
  }
  return false;
}

/** Some renderers look for addresses in the text as written, and some after they have undone its escapes. */
function* searchBothWays(text: string, isListed: IsListed, isSought: IsSought, onLink: OnLink): Steps<void> {
  const stopped = yield* search(text, isListed, isSought, onLink);
  const plain = !stopped && (text.includes("&") || text.includes("\\")) && (yield* unescaped(text));
  if (!plain) return;
  const { origin } = plain;
  yield* search(plain.text, isListed, isSought, ({ first, last, refused }) =>
    onLink({
      first: origin(first),
      last: origin(last),
      refused: refused && { start: origin(refused.start), end: origin(refused.end) },
    }),
  );
}

const isInUse: IsSought = ({ needs = "" }, text) => text.includes(needs);

/** The addresses to take out. It stops once there are more than `most`. */
export function* findLinks(text: string, isListed: IsListed, most = Infinity): Steps<Finding[]> {
  const findings: Finding[] = [];
  yield* searchBothWays(text, isListed, isInUse, ({ refused }) => {
    if (refused) findings.push({ type: "UNLISTED_LINK", start: refused.start, end: refused.end });
    return findings.length > most;
  });
  return findings;
}

/** How much of a stream can be judged now: up to its last word, or to the markup whose address has not ended. */
export function settled(text: string, isListed: IsListed): number {
  let cut = wordStart(text, text.length);
  if (cut === 0) return 0;
  const found: FoundLink[] = [];
  const keep: OnLink = (link) => {
    found.push(link);
    return false;
  };
  // Every form, since an opening that has only begun may still lack what the form needs.
  withoutPauses(searchBothWays(text.slice(0, cut), isListed, () => true, keep));
  for (const { first, last } of found.sort((a, b) => b.first - a.first)) {
    if (first < cut && last >= cut) cut = wordStart(text, first);
  }
  return cut;
}
