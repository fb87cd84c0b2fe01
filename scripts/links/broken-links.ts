import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Slugger from "github-slugger";
import { marked, type Token } from "marked";

function tokensOf(file: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(file, "utf8")), (token) => void tokens.push(token));
  return tokens;
}

const plainText = (token: Token): string =>
  "tokens" in token && token.tokens
    ? token.tokens.map(plainText).join("")
    : "text" in token
      ? token.text
      : "";

/** As GitHub names them. */
function anchorsOf(file: string): string[] {
  const slugger = new Slugger();
  return tokensOf(file)
    .filter(({ type }) => type === "heading")
    .map((heading) => slugger.slug(plainText(heading)));
}

/** The relative links on a page that lead to no file, or to no heading in it. */
export function brokenLinks(page: string): string[] {
  return tokensOf(page)
    .flatMap((token): string[] => (token.type === "link" || token.type === "image" ? [token.href] : []))
    .filter((href) => !URL.canParse(href))
    .filter((href) => {
      const [path, anchor] = href.split("#").map(decodeURIComponent);
      const target = path ? resolve(dirname(page), path) : page;
      if (!existsSync(target)) return true;
      return anchor !== undefined && target.endsWith(".md") && !anchorsOf(target).includes(anchor);
    });
}
