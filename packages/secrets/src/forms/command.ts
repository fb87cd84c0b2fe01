import { anyCase, type Form } from "../form.js";
import { readValue } from "./assigned-value.js";
import { passwordAt } from "./password.js";

const ARGUMENT = /[ =]?\S{0,256}/y;

/** `curl -u user:password` */
export const userFlag: Form = {
  trigger: /-u(?:ser)?(?=[ =])/,
  find({ end, before, read }) {
    if (before !== "" && before !== "-") return undefined;
    const [, user = "", value = ""] = /^(.\\?["']?[\w.@-]+:)([^"'`\\]*)/.exec(read(ARGUMENT, end)) ?? [];
    // Containers take `-u user:group`, and other commands a URL or a time.
    const isOther = /^(?:\d{1,5}|[a-z-]{1,8}|\/\/.*|[\d:]+Z?)$/.test(value);
    return isOther ? undefined : passwordAt(end + user.length, value);
  },
};

/** A command whose password follows a short flag. Other flags, each with its value, may come first. */
function shortFlag(trigger: RegExp, flag: string): Form {
  const other = String.raw` -(?!${flag.charAt(1)})[\w.=-]{1,64}(?: \w[\w.@-]{0,63})?`;
  const flags = new RegExp(`(?: login)?(?:${other}){0,8} ?(?:${flag})?`, "y");
  return {
    trigger,
    find(sighting) {
      const read = sighting.read(flags, sighting.end);
      const isLogin = !/docker|podman/.test(sighting.trigger) || read.startsWith(" login");
      const value = isLogin && read.endsWith(` ${flag}`) && readValue(sighting, sighting.end + read.length);
      return value && !/^-[a-z-]+$/.test(value.text) ? passwordAt(value.start, value.text) : undefined;
    },
  };
}

export const passwordFlags: readonly Form[] = [
  shortFlag(/m(?:ysql(?:dump|admin)?|ariadb)(?= )/, "-p"),
  shortFlag(/(?:sshpass|mongo(?:sh|dump|restore)?|docker|podman)(?= )/, "-p "),
  shortFlag(/redis-cli(?= )/, "-a "),
];

const NEXT_WORD = / ?[A-Za-z]{0,2} ?/y;

/** SQL's `IDENTIFIED BY 'password'` */
export const identifiedBy: Form = {
  trigger: new RegExp(`${anyCase("identified")}(?= )`),
  find(sighting) {
    const by = sighting.read(NEXT_WORD, sighting.end);
    const value = /^ by $/i.test(by) ? readValue(sighting, sighting.end + by.length) : undefined;
    // In small letters it is a sentence, unless a statement ends there.
    const isSql = value?.quoted && (by === " BY " || value.after.endsWith(";"));
    return isSql ? passwordAt(value.start, value.text) : undefined;
  },
};
