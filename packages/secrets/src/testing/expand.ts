const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS = "0123456789";
const ALNUM = UPPER + UPPER.toLowerCase() + DIGITS;
const ALPHABETS: Record<string, string> = {
  alnum: ALNUM,
  upper: `${UPPER}234567`,
  lower: `${UPPER.toLowerCase()}234567`,
  hex: `${DIGITS}abcdef`,
  digits: DIGITS,
  b64: `${ALNUM}+/`,
  b64url: `${ALNUM}-_`,
};

function fill(seed: string, alphabet: string, length: number): string {
  let state = 2166136261;
  for (const character of seed) state = Math.imul(state ^ character.codePointAt(0)!, 16777619);
  return Array.from({ length }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return alphabet[Math.floor((state / 2 ** 32) * alphabet.length)];
  }).join("");
}

/** Fills `{{alphabet:length}}` markers and drops `{{}}`, so that no key-shaped literal is committed. */
export const expand = (template: string, seed = ""): string =>
  template.replace(/\{\{(?:(alnum|upper|lower|hex|digits|b64|b64url):(\d+))?\}\}/g, (marker, name, length) =>
    name ? fill(seed + marker, ALPHABETS[name]!, Number(length)) : "",
  );
