import { type BuiltInDetector, endOf, matchesAt } from "../scan/detector.js";
import { LATIN, LONGEST_UNSPACED_NAME, OTHER_ALPHABETS, UNSPACED } from "../scan/letters.js";

const LETTERS = LATIN + OTHER_ALPHABETS;
// An apostrophe counts within a name (o'brien), and a dot unless it ends an ellipsis.
const NAME = new RegExp(
  `(?<=((?:[${LETTERS}\\d_%+-]|(?<!\\.\\.)\\.|(?<=[${LATIN}])['’](?=[${LATIN}])){1,256})|([${UNSPACED}]{1,${LONGEST_UNSPACED_NAME}}))`,
  "y",
);
const DOMAIN = new RegExp(
  `(?:[${LETTERS}\\d][${LETTERS}\\d_-]{0,62}\\.){1,12}(?:xn--[a-z\\d-]{1,58}[a-z\\d]|[${LATIN}]{2,24}|[${OTHER_ALPHABETS}]{2,24})`,
  "y",
);
const LEADING_MARKS = /^[._%+-]+(?=.)/;
const COMMON_ENDING = /\.(?:com|org|net|edu|gov|io|co|uk|de|fr|cn|jp)$/i;
const NEXT_SENTENCE = /(?<=\.(?:com|org|net|edu|gov))\.?[A-Z][a-z]{2,}$/;
// logo@2x.png, getty@tty1.service, pkg@1.0.0-beta.next, weights@layer.inputShape
const NOT_A_HOST =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|[cm]?js|[jt]sx|ts|json|css|html|txt|tgz|gz|jar|patch|lock|ya?ml|service|socket|slice|timer|mount|weights?|shape)$|^v?\d+\.[\dx]|^(?:self|this|np|torch)\.|\.[a-z]+(?:[A-Z][a-z]+)+$/;
const IN_CODE = /[\w(]/y;
// The login in https://user:password@host, and the id of a message, are not mailboxes.
const AFTER_OTHER_USE =
  /(?<=:\/\/(?:[\w.%-]{0,32}:|[\w.%+-]{1,32}@(?:[\w.-]{1,32}:)?)?|(?:message-id|msgid|in-reply-to)[:=] ?<)/iy;
// Unless the login is itself an address, as in imaps://ada%40example.com:password@host.
const BEFORE_HOST = /(?::[^\s/@,;"<>{}[\]|]{0,128})?@[\w[]/y;
// SSH's algorithms and extensions (RFC 4250, 4.6.1), and the annotations of OData and Redfish.
const PROTOCOL_NAME =
  /^(?:[a-z\d]+(?:-[a-z\d]+)+|[a-z]+\d+|zlib|keepalive|f?statvfs|hardlink|fsync|lsetstat|limits|eow|tun|ping)@(?:openssh\.(?:com|org)|libssh\.org|tinyssh\.org|ssh\.com)$|-(?:cbc|ctr)@lysator|@(?:odata|microsoft\.graph|Redfish|Core|Org\.OData|OData|Microsoft\.Dynamics)\.(?!(?:com|org|net|edu|gov|[a-z]{2})\b)|@Message\.ExtendedInfo$/;
const GIT_REMOTE = /git@(?:github\.com|gitlab\.com|bitbucket\.org|[\w.-]{1,64}[:/][\w~])/y;

function domainEnd(text: string, from: number): number | undefined {
  const domain = text.slice(from, endOf(DOMAIN, text, from)).replace(NEXT_SENTENCE, "");
  if (!domain) return undefined;
  const end = from + domain.length;
  if (COMMON_ENDING.test(domain)) return end;
  return NOT_A_HOST.test(domain) || matchesAt(IN_CODE, text, end) ? undefined : end;
}

export const emailAddress: BuiltInDetector<"EMAIL_ADDRESS"> = {
  type: "EMAIL_ADDRESS",
  anchor: /@/y,
  read({ text, at }) {
    const end = domainEnd(text, at + 1);
    if (!end) return undefined;
    NAME.lastIndex = at;
    const [, spaced, unspaced] = NAME.exec(text) ?? [];
    const name = spaced?.replace(LEADING_MARKS, "") ?? unspaced;
    if (!name || /^[.+-]$/.test(name) || (unspaced && !COMMON_ENDING.test(text.slice(at, end))))
      return undefined;
    const start = at - name.length;
    if (matchesAt(GIT_REMOTE, text, start) || PROTOCOL_NAME.test(text.slice(start, end))) return undefined;
    return matchesAt(AFTER_OTHER_USE, text, start) && !matchesAt(BEFORE_HOST, text, end)
      ? undefined
      : [start, end];
  },
};
