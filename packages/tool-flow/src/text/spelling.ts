/** An IBAN or a phone number, which people write in groups and tools take in one piece. */
export const GROUPED =
  /\b[A-Z]{2}\d{2}(?: [A-Z\d]{4}){2,7}(?: [A-Z\d]{1,3})?\b|(?<![\w.@/+-])\+?\(?\d[\d ()-]{5,18}\d(?![\w@/-]|\.\w)/g;
const ONLY_GROUPED = new RegExp(`^(?:${GROUPED.source})$`);

// File names end in these more often than hosts do, and naming notes.md must not vouch for https://notes.md.
const SCHEME = /^https?:\/\/(?=[\w-]+\.[^/?#@]+(?:[/?#]|$))(?![^/?#]*\.(?:md|mov|py|sh|zip)(?:[/?#]|$))/i;

/**
 * One spelling for those that reach the same place. Only ASCII letters change case, and nothing is folded: a
 * look-alike is another address. A path or a query keeps its case.
 */
export function canonical(value: string): string {
  const text = value.trim().replace(/[ \t\r\n]+/g, " ");
  if (ONLY_GROUPED.test(text)) return text.replace(/[ ()-]/g, "").toLowerCase();
  const bare = text
    .replace(SCHEME, "")
    .replace(/^([\w-]+\.[\w.:-]+)\/$/, "$1")
    .replace(/^[#@](?=[\w-]+$)/, "");
  return bare.replace(/^[^/\\?]+/, (name) => name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()));
}
