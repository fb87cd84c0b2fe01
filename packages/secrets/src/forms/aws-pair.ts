import type { Form } from "../form.js";
import { isName } from "../words.js";

const BETWEEN = /\\?["']?[\s,:;|]{0,4}\\?["']?/y;
const BASE64 = /[A-Za-z\d+/]{0,41}/y;

/** AWS's secret key has no prefix, but follows its id in the file that the console gives, and in arguments. */
export const awsPair: Form = {
  cues: ["AKIA", "ASIA"],
  trigger: /A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/,
  startsWord: true,
  find({ start, end, read }) {
    const at = end + read(BETWEEN, end).length;
    const secret = read(BASE64, at);
    if (secret.length !== 40 || !/[A-Z]/.test(secret) || isName(secret)) return undefined;
    return [
      { type: "AWS_ACCESS_KEY", start, end },
      { type: "SECRET", start: at, end: at + secret.length },
    ];
  },
};
