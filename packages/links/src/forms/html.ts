// https://html.spec.whatwg.org/multipage/indices.html#attributes-3
import { ANY_SCHEME, type Form, GAP } from "../form.js";

/** Not a property, as in `image.src =`, nor a parameter, as in `?src=`. */
const attribute = (names: string): Form => ({
  opening: new RegExp(String.raw`(?<![\w?&.-])(?:${names})${GAP}(?:=|$)`, "gi"),
  needs: "=",
  quotes: `"'`,
  closers: ">",
});

export const HTML: readonly Form[] = [
  { ...attribute("href|formaction"), otherSchemes: ANY_SCHEME },
  attribute("src|action|poster|data|background|cite|longdesc|manifest|codebase"),
  { ...attribute("srcset|imagesrcset|ping"), holds: "list" },
  // An embedded document and a redirection are always refused: each has its own syntax, in which an address can hide.
  { ...attribute("srcdoc"), holds: /^/ },
  { ...attribute("http-equiv"), holds: /^refresh/i },
];
