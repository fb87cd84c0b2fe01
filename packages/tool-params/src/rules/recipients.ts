/**
 * Reads the part of RFC 5322's address lists that all mailers read alike. A full parser would accept the rest too:
 * groups, comments, routes and quoted local parts, which is where they differ.
 */

export interface Mailbox {
  /** In lower case. */
  readonly local: string;
  /** In lower case, and in Punycode. */
  readonly domain: string;
}

const LONGEST_ADDRESS = 254;
// No "%" or "!", which relay; no "|" or "/", which name a program or a file; no leading "-", which is an option.
const LOCAL_PART = /^(?!-)[\w'&+=-]+(?:\.[\w'&+=-]+)*$/;
const DOMAIN = /^[\p{L}\p{M}\p{N}-]+(?:\.[\p{L}\p{M}\p{N}-]+)*$/u;
// IDNA drops the invisible ones, and its 2003 and 2008 versions send these two letters to different domains.
const READ_TWO_WAYS = /[ßẞς\p{Default_Ignorable_Code_Point}]/u;
// The zero-width joiners are part of Persian and Indic names.
const CONTROL = /(?![\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;
const DISPLAY_NAME = /^(?:"[^"\\@<>]*"|[^"\\@<>()[\],;:])*$/;
const RECIPIENT = /(?:"[^"]*"|[^,;])+/g;

/** Undefined for a name that is malformed, or that only a lenient reader would turn into a domain. */
export function asciiDomain(domain: string): string | undefined {
  if (!DOMAIN.test(domain) || READ_TWO_WAYS.test(domain)) return undefined;
  if (domain.normalize("NFKC") !== domain) return undefined;
  try {
    return new URL(`http://${domain}`).hostname;
  } catch {
    return undefined;
  }
}

/** One bare address, such as `ada@example.com`. */
export function readAddress(address: string): Mailbox | undefined {
  if (address.length > LONGEST_ADDRESS) return undefined;
  const [local = "", written = "", ...more] = address.split("@");
  const domain = more.length === 0 && LOCAL_PART.test(local) && asciiDomain(written);
  return domain ? { local: local.toLowerCase(), domain } : undefined;
}

function isHarmlessName(name: string, address: string): boolean {
  if (name === address || name === `"${address}"`) return true;
  // A mailer may decode an encoded word (RFC 2047), or fold a full-width "＠", before it reads the list.
  return [name, name.normalize("NFKC")].every((form) => DISPLAY_NAME.test(form) && !form.includes("=?"));
}

function readRecipient(recipient: string): Mailbox | undefined {
  const open = recipient.indexOf("<");
  if (open < 0 || !recipient.endsWith(">")) return readAddress(recipient);
  const address = recipient.slice(open + 1, -1);
  return isHarmlessName(recipient.slice(0, open).trim(), address) ? readAddress(address) : undefined;
}

/** The mailboxes of a list such as `Ada <ada@example.com>, grace@example.com`. Undefined unless all are plain. */
export function readRecipients(list: string): Mailbox[] | undefined {
  if (CONTROL.test(list)) return undefined;
  const recipients = (list.match(RECIPIENT) ?? []).map((each) => each.trim()).filter(Boolean);
  const mailboxes = recipients.map(readRecipient);
  return mailboxes.length > 0 && mailboxes.every((each) => each !== undefined) ? mailboxes : undefined;
}
