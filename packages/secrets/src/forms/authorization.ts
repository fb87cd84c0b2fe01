import { anyCase, type Form, LONGEST_VALUE, sampleOf } from "../form.js";
import { isStandIn } from "../stand-ins.js";
import { isGenerated, isName } from "../words.js";
import { vendorType } from "./vendor-key.js";

const SPACE = /[ \t]{0,8}(?:\r?\n[ \t]{0,40})?/y;
/** Some tokens have a checksum or a signature after their padding. */
const TOKEN = new RegExp(
  `(?:[\\w.~+/|%:!-]|\\\\/){0,${LONGEST_VALUE}}(?:(?<=[\\w+/-]{16})={1,2}[\\w+/-]{1,256})?={0,2}`,
  "y",
);
const BASE64 = /^[A-Za-z\d+/]{16,}={0,2}$/;

/** Schemes whose names are common words in other places, so that only a long token counts after them. */
const SHORTEST_OTHER = 24;

function holdsUserAndPassword(token: string): boolean {
  if (!/^[A-Za-z\d+/]{8,}={0,2}$/.test(token)) return false;
  const head = token.replaceAll("=", "");
  return /^[ -~]*:/.test(atob(head.slice(0, head.length & ~3))) && /.[A-Z\d]/.test(token);
}

function isCredential(scheme: string, token: string): boolean {
  if (scheme === "basic") return holdsUserAndPassword(token) || (BASE64.test(token) && !isName(token));
  return (
    token.length >= (scheme === "bearer" ? 8 : SHORTEST_OTHER) && isGenerated(token) && !isStandIn(token)
  );
}

/** HTTP's authentication schemes, with or without the header's name. `Token` reads as an assignment. */
export const authorization: Form = {
  cues: ["bearer", "basic", "Bot", "OAuth", "SSWS", "Negotiate", "NTLM"],
  trigger: new RegExp(`(?:${anyCase("bearer|basic")}|Bot|OAuth|SSWS|Negotiate|NTLM)(?=\\s)`),
  startsWord: true,
  find({ trigger, end, read }) {
    const scheme = trigger.toLowerCase();
    const start = end + read(SPACE, end).length;
    const token = read(TOKEN, start).replace(/[.:!]{1,3}$/, "");
    if (!isCredential(scheme, sampleOf(token))) return undefined;
    const type = vendorType(token) ?? (scheme === "basic" ? "BASIC_AUTH" : "BEARER_TOKEN");
    return { type, start, end: start + token.length };
  },
};
