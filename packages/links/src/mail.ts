import type { IsListed } from "./found-link.js";

const FIELD = String.raw`(?:subject|body)=[\w%+.,!~*@/?-]*`;

/** Recipients, then no field that could add one. */
export const MAILTO = new RegExp(String.raw`mailto:[\w.+@,-]*(?:\?${FIELD}(?:&(?:amp;)?${FIELD})?)?`, "iy");

/** A link with only recipients is harmless. A subject or body can carry data, so then each recipient's host must be listed. */
export function isHarmlessMail(link: string, isListed: IsListed): boolean {
  const [recipients = "", fields] = link.split("?", 2);
  const hosts = recipients.match(/(?<=@)[^,@]*/g) ?? [];
  return fields === undefined || hosts.every(isListed);
}
