import { anyCase, listOf } from "./form.js";
import { TRANSLATIONS } from "./languages.js";
import { wordsOf } from "./words.js";

/**
 * What a name says of its value, from most to least. People choose a "password", so any text may be one.
 * A "token" is generated. The rest may be many things, and need ever more random values: see `values.ts`.
 */
export type Kind = "password" | "token" | "near password" | "key" | "any key";

/** Every name of a secret holds one of these. */
export const KEYWORDS = [
  ...listOf("pass pw psk secret token key credential auth bearer jwt sess sig salt _pat .sid"),
  ...TRANSLATIONS,
];

/** A keyword that ends its word, or has an ending that names have. It leaves out "passed" and "signal". */
export const KEYWORD_SOURCE = `(?:${anyCase(KEYWORDS.join("|").replace(".", "\\."))})(?=(?:word|wd|phrase|code|ion|orization|ature|[de])?(?:id|s)?(?![a-z]))`;

const KEYWORD = new RegExp(KEYWORD_SOURCE);
const TRANSLATION = new RegExp(`${TRANSLATIONS.join("|")}|passe$`, "i");
const anyOf = (words: string): string => `(?:${words.trim().replace(/\s+/g, "|")})`;
const ending = (pattern: string): RegExp => new RegExp(`(?:^| )${pattern}$`);
const holding = (words: string): RegExp => new RegExp(`(?:^| )${anyOf(words)}(?: |$)`);

/** Words that may follow the keyword without changing what the name means. */
const SUFFIX = new RegExp(
  `(?: ${anyOf(`\\d+ v value val string str text plain plaintext raw base b hex data old new confirm
    confirmation prod production dev development test staging live local primary secondary`)})+$`,
);

/** Words after the keyword that name something about a secret. */
const ATTRIBUTE =
  holding(`u?u?ids? names? hash(?:ed)? sha md digest checksum fingerprint thumbprint arn ur[il]
  path file dir address contract mint version prefix hint ref reference type format algorithm alg method
  policy pattern regexp? chars charset alphabet label header field param env var at time date etag commit
  public pub cert certificate owner account program code error event class selector serial signature`);

const SETTING = holding(`is has use uses show hide require requires allow enable forgot max min num count no
  public pub publishable hashed masked existing invalid missing last`);

const KINDS: readonly [RegExp, Kind | undefined][] = [
  [
    ending(
      `${anyOf(`page next continuation pagination sync cursor cancel cancellation idempotency request
        starting forward backward sequence creation update resume bos eos pad unk sep cls mask stop start end
        design syntax from to base quote`)} ?token`,
    ),
    undefined,
  ],
  [
    ending(
      `${anyOf(`sort partition range hash row foreign unique cache idempotency dedupe? object 3 file
        blob item map index lookup query routing shard group message event issue project translation n react
        site host gpg pgp socket websocket correlation trace node entity record parent lock restore prompt`)} keys?`,
    ),
    undefined,
  ],
  [ending("(?:pull|tls) secrets?"), undefined],
  [
    ending("(?:[a-z]*(?:pass ?(?:word|wd|phrase|code)|secret|secret ?key)|requirepass|masterauth)"),
    "password",
  ],
  [
    ending(
      `${anyOf(`db database admin root user default smtp mail email ftp ssh vpn wifi ldap redis mysql mongo pg
        postgres mqtt proxy auth store key`)} ?(?:pass|pw)`,
    ),
    "password",
  ],
  [ending("(?:(?!old )[a-z]+ )?pwd"), "password"],
  [
    ending(
      `${anyOf(`[a-z]*api access auth private priv signing encryption master license licence app application
        account subscription client consumer service shared admin session webhook`)} ?keys?`,
    ),
    "token",
  ],
  [
    ending(
      "(?:[a-z]*token|pass|(?<!\\d )pw|psk|passwords|secrets|credentials?|authorization|bearer|jwt|(?:access|api|auth) tokens)",
    ),
    "token",
  ],
  [/^(?:keys?|tokens)$|(?:^| )(?:storage|search|ssh) key$/, "any key"],
  [
    ending(
      "(?:[a-z\\d]+ (?:key|pat|salt|sid)|auth|sig|amz signature|goog signature|(?:j?session|phpsess)id|session|aspxauth|net session id)",
    ),
    "key",
  ],
];

const kindOfWords = (words: string): Kind | undefined => KINDS.find(([pattern]) => pattern.test(words))?.[1];

/** As in `API_KEY_OPENAI` or `DB_PASSWORD_REPLICA`, where the last words say whose secret it is. */
function kindBeforeOwner(words: string): Kind | undefined {
  const [, head = "", owner = ""] = /^(.*(?:password|secret|token|key)) (.+)$/.exec(words) ?? [];
  const kind = head && !ATTRIBUTE.test(owner) && kindOfWords(head);
  if (head.endsWith("password") && kind) return "near password";
  return kind === "password" || kind === "token" ? "key" : undefined;
}

function classify(name: string): Kind | undefined {
  const own = name.replace(TRANSLATION, "Password");
  const words = wordsOf(own).replace(SUFFIX, "");
  const kind = kindOfWords(words) ?? kindBeforeOwner(words);
  if (!kind || !SETTING.test(wordsOf(own.slice(own.lastIndexOf(".") + 1)))) return kind;
  // Frameworks put PUBLIC in a variable's name to expose it. A password under such a name is still a secret.
  if (/public|pub |publishable/.test(words) && kind !== "password") return undefined;
  return kind === "any key" ? kind : "key";
}

const MOST_REMEMBERED = 1024;
/** Logs and tables repeat a few names many times. */
const remembered = new Map<string, Kind | undefined>();

/** Undefined for the name of anything but a secret, such as `PASSWORD_HASH` or `sort_key`. */
export function kindOf(whole: string): Kind | undefined {
  const name = whole.slice(-96);
  if (remembered.has(name)) return remembered.get(name);
  const kind = KEYWORD.test(name) ? classify(name) : undefined;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  // A copy, since a slice would keep the whole of a user's text in memory.
  remembered.set([...name].join(""), kind);
  return kind;
}

/** Whether a name is "password" in another language than English. */
export const isTranslated = (name: string): boolean => TRANSLATION.test(name);

/** Whether a secret under this name has the type PASSWORD. */
export const namesPassword = (name: string): boolean => /pass|pw/i.test(name) || TRANSLATION.test(name);
