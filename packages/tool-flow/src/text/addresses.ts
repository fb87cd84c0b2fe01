import { withoutPauses } from "@baluster/core/toolkit";
import { isHost, linksIn } from "./links.js";

const ADDRESS = String.raw`[^\s@<>,;"]+@[^\s@<>,;"]+`;
const MAILBOX = new RegExp(`^(?:(${ADDRESS})|([^@<>]*)<(${ADDRESS})>)$`);
const ITEM = /(?:"[^"]*"|[^,;"]+|")+/g;
const NAME = /^[\p{L}\p{M}\p{N} .,'’"()&|_-]*$/u;
const MOST_DIGITS = 4;

/** A tool that takes no mail addresses may read a name as its destination: a URL, a phone number or an account. */
const isOnlyName = (name: string): boolean =>
  NAME.test(name) &&
  name.replace(/\P{N}/gu, "").length <= MOST_DIGITS &&
  withoutPauses(linksIn(name)).length === 0;

/** The addresses of a text such as `Ada <ada@example.com>, bob@example.com`. Undefined if it holds anything else. */
export function addressesOf(list: string): string[] | undefined {
  const items = (list.match(ITEM) ?? []).map((item) => item.trim()).filter(Boolean);
  const addresses = items.map((item) => {
    const [, bare, name = "", named] = MAILBOX.exec(item) ?? [];
    return bare ?? (isOnlyName(name) ? named : undefined);
  });
  return items.length > 0 && addresses.every((address) => address !== undefined) ? addresses : undefined;
}

/** Whether mail could be sent to a text. Not to `logo@2x.png`, or `react@19.1`. */
export const isMailable = (text: string): boolean =>
  text.includes("@") &&
  !!addressesOf(text)?.some((address) => isHost(address.slice(address.indexOf("@") + 1)));
