import { wordsOf } from "./words.js";

/**
 * What a name says of its value. People choose a "password", so any text may be one. A "token" is
 * generated. A "key" may be many things, and counts only when its value is long and random.
 */
export type Kind = "password" | "token" | "key";

/** Every name of a secret holds one of these. */
export const KEYWORDS = "pass|pwd|secret|token|key|credential|auth|session|sig";

const KEYWORD = new RegExp(KEYWORDS, "i");
const anyOf = (words: string): string => `(?:${words.trim().replace(/\s+/g, "|")})`;
const ending = (pattern: string): RegExp => new RegExp(`(?:^| )${pattern}$`);

/** Words that may follow the keyword, and leave the value a secret. */
const SUFFIX = new RegExp(
  `(?: ${anyOf(`\\d+ v value val string str text plain plaintext raw base b hex data old new confirm
    confirmation prod production dev development test staging live local primary secondary`)})+$`,
);

const SETTING = new RegExp(
  `(?:^| )${anyOf(`is has use uses show hide require requires allow enable forgot max min num count no
    public pub publishable hashed masked existing invalid missing last`)} `,
);

const KINDS: readonly [RegExp, Kind | undefined][] = [
  [
    ending(
      `${anyOf(`page next continuation pagination sync cursor cancel cancellation idempotency request
        starting forward backward sequence creation update resume bos eos pad unk sep cls mask stop start end design syntax from to base quote`)} ?token`,
    ),
    undefined,
  ],
  [
    ending(
      `${anyOf(`sort partition range hash row foreign unique cache idempotency dedupe? object s 3 file
        blob storage item map index lookup query search routing shard group message event issue project
        translation i 18 n react site search host gpg pgp ssh websocket correlation trace node
        entity record parent lock restore prompt`)} ?key`,
    ),
    undefined,
  ],
  [ending("[a-z]*(?:pass ?(?:word|wd|phrase|code|wort)|secret)"), "password"],
  [
    ending(
      `${anyOf("db database admin root user smtp mail email ftp redis mysql pg proxy auth store key")} ?pass`,
    ),
    "password",
  ],
  [ending("(?:(?!old )[a-z]+ )?pwd"), "password"],
  [ending("[a-z]*secret ?key"), "password"],
  [
    ending(
      `${anyOf(`api access auth private priv signing encryption master license licence app application
        account subscription client consumer service shared admin session webhook`)} ?keys?`,
    ),
    "token",
  ],
  [
    ending("(?:[a-z]*token|pass|passwords|secrets|credentials?|authorization|(?:access|api|auth) tokens)"),
    "token",
  ],
  [ending("(?:[a-z\\d]+ key|auth|sig|amz signature|goog signature|j?sessionid|session)"), "key"],
];

/** Undefined for the name of anything but a secret, such as `PASSWORD_MIN_LENGTH` or `sort_key`. */
export function kindOf(name: string): Kind | undefined {
  if (!KEYWORD.test(name)) return undefined;
  const own = name.slice(-96);
  const words = wordsOf(own).replace(SUFFIX, "");
  const kind = KINDS.find(([pattern]) => pattern.test(words))?.[1];
  // Frameworks put PUBLIC in a variable's name to expose it, which a password should survive.
  const isSetting = SETTING.test(wordsOf(own.slice(own.lastIndexOf(".") + 1)));
  return isSetting && kind ? (/public|pub /.test(words) && kind !== "password" ? undefined : "key") : kind;
}
