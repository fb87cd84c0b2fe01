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

const OTHER_FLAGS = /(?: -(?!p)[\w.=-]{1,64}(?: \w[\w.-]{0,63})?){0,8} ?(?:-p)?/y;

/** `mysql -u root -pPASSWORD` */
export const mysqlFlag: Form = {
  trigger: /m(?:ysql(?:dump|admin)?|ariadb)(?= )/,
  find(sighting) {
    const flags = sighting.read(OTHER_FLAGS, sighting.end);
    const value = flags.endsWith(" -p") ? readValue(sighting, sighting.end + flags.length) : undefined;
    return value && passwordAt(value.start, value.text);
  },
};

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
