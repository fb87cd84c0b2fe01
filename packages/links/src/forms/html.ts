// https://html.spec.whatwg.org/multipage/indices.html#attributes-3
import { ANY_SCHEME, type Form, GAP } from "../form.js";

/** Not a property, as in `image.src =`, nor a parameter, as in `?src=`. */
const attribute = (names: string): Form => ({
  opening: new RegExp(String.raw`(?<![\w?&.-])(?:${names})${GAP}(?:=|$)`, "gi"),
  quotes: `"'`,
  closers: ">",
});

export const HTML: readonly Form[] = [
  { ...attribute("href|formaction"), otherSchemes: ANY_SCHEME },
  attribute("src|action|poster|data|background|cite|longdesc|manifest|codebase"),
  { ...attribute("srcset|imagesrcset|ping"), holds: "list" },
  // A document within the document, and a redirection. Each has escapes and syntax of its own to hide in.
  { ...attribute("srcdoc"), holds: /^/ },
  { ...attribute("http-equiv"), holds: /^refresh/i },
];
