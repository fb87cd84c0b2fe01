// https://spec.commonmark.org/0.31.2/#links
import { ANY_SCHEME, type Form, SCHEME_WITH_TARGET } from "../form.js";

export const MARKDOWN: readonly Form[] = [
  // [text](address) and ![text](address)
  { opening: /\]\(/g, needs: "]", quotes: "<", closers: ")", otherSchemes: ANY_SCHEME },
  // [label]: address
  { opening: /\]:/g, needs: "]", quotes: "<", closers: "", otherSchemes: SCHEME_WITH_TARGET },
  // <address>, and Slack's <address|label>
  {
    opening: /<(?=[a-z][a-z\d+.-]+:)/gi,
    needs: "<",
    labelMark: "|",
    quotes: "",
    closers: ">",
    otherSchemes: SCHEME_WITH_TARGET,
  },
];
