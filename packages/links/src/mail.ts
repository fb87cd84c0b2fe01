import type { IsListed } from "./sighting.js";

const FIELD = String.raw`(?:subject|body)=[\w%+.,!~*@/?-]*`;

/** Recipients, then no field that could add one. */
export const MAILTO = new RegExp(String.raw`mailto:[\w.+@,-]*(?:\?${FIELD}(?:&(?:amp;)?${FIELD})?)?`, "iy");

/** A link that only names recipients says no more than their addresses do. One that fills in the mail does. */
export function isHarmlessMail(link: string, isListed: IsListed): boolean {
  const [recipients = "", fields] = link.split("?", 2);
  const hosts = recipients.match(/(?<=@)[^,@]*/g) ?? [];
  return fields === undefined || hosts.every(isListed);
}
