import { ANY_SCHEME, type Form } from "../form.js";

/** `[__kebab__=address]`. Put your own markup here, with a link to its specification. */
export const __UPPER__: Form = {
  opening: /\[__kebab__=/gi,
  needs: "[",
  quotes: `"'`,
  closers: "]",
  otherSchemes: ANY_SCHEME,
};
