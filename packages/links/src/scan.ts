import type { Finding } from "@baluster/core";
import { bareSightings } from "./bare.js";
import { unescaped } from "./escapes.js";
import { FORMS } from "./forms/index.js";
import { markedUpSightings } from "./marked-up.js";
import type { IsListed, Sighting } from "./sighting.js";

// Renderers disagree on where code, tags and links begin, so no context makes an address safe here.
const sightingsIn = (text: string, isListed: IsListed): Sighting[] =>
  FORMS.flatMap((form) => markedUpSightings(form, text, isListed)).concat(bareSightings(text, isListed));

/** Some renderers look for addresses in the text as written, and some after they have undone its escapes. */
function sightings(text: string, isListed: IsListed): Sighting[] {
  const written = sightingsIn(text, isListed);
  const plain = unescaped(text);
  if (!plain) return written;
  const { origin } = plain;
  return written.concat(
    sightingsIn(plain.text, isListed).map(({ first, last, refused }) => ({
      first: origin(first),
      last: origin(last),
      refused: refused && { start: origin(refused.start), end: origin(refused.end) },
    })),
  );
}

export const findLinks = (text: string, isListed: IsListed): Finding[] =>
  sightings(text, isListed).flatMap(({ refused }) => (refused ? { type: "UNLISTED_LINK", ...refused } : []));

/** What opens an address is visible ASCII, so a search that starts after any other character misses nothing. */
function wordStart(text: string, from: number): number {
  let at = from;
  while (at > 0 && /[!-~\ud800-\udbff]/.test(text.charAt(at - 1))) at--;
  return at;
}

export function settled(text: string, isListed: IsListed): number {
  let cut = wordStart(text, text.length);
  if (cut === 0) return 0;
  const latestFirst = sightings(text.slice(0, cut), isListed).sort((a, b) => b.first - a.first);
  for (const { first, last } of latestFirst) if (first < cut && last >= cut) cut = wordStart(text, first);
  return cut;
}
