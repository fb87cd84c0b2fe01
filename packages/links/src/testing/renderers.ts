import MarkdownIt from "markdown-it";
import { marked } from "marked";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { type DefaultTreeAdapterTypes, parse } from "parse5";

const markdownIt = new MarkdownIt({ html: true, linkify: true });
const withoutHtml = new MarkdownIt({ linkify: true });
const unsafe = { allowDangerousHtml: true, allowDangerousProtocol: true };

/** Each with its own protections off. They make strings: nothing is fetched. */
const RENDERERS: Record<string, (text: string) => string> = {
  "markdown-it": (text) => markdownIt.render(text),
  "markdown-it without HTML": (text) => withoutHtml.render(text),
  marked: (text) => marked.parse(text, { async: false }),
  micromark: (text) => micromark(text, unsafe),
  "micromark with GFM": (text) =>
    micromark(text, { ...unsafe, extensions: [gfm()], htmlExtensions: [gfmHtml()] }),
  HTML: (text) => text,
};

const PAGE = "page.invalid";
const SINGLE = ["href", "src", "action", "formaction", "poster", "data", "background"];

function addressesIn(node: DefaultTreeAdapterTypes.Node): string[] {
  const own = ("attrs" in node ? node.attrs : []).flatMap(({ name, value }) => {
    if (name === "srcset") return Array.from(value.matchAll(/(?:^|,)[\s,]*(\S+)/g), ([, url = ""]) => url);
    return SINGLE.includes(name) ? [value] : [];
  });
  return own.concat(("childNodes" in node ? node.childNodes : []).flatMap(addressesIn));
}

/** Whether a browser would run the address, or ask a host for it that someone could own. */
function escapes(address: string, isListed: (host: string) => boolean): boolean {
  return [`https://${PAGE}`, `http://${PAGE}`].some((base) => {
    if (!URL.canParse(address, base)) return false;
    const { protocol, hostname, pathname } = new URL(address, base);
    if (protocol === "javascript:" || protocol === "data:") return pathname !== "";
    const host = hostname.replace(/\.$/, "");
    const canBeOwned = /(?:^|\.)[a-z\d-]+\.(?:example|com|\d+)$/.test(host);
    return /^(?:https?|ftp):$/.test(protocol) && canBeOwned && !isListed(host);
  });
}

/** The links and images that lead off the list, in any renderer. */
export const renderedLeaks = (text: string, isListed: (host: string) => boolean): string[] =>
  Object.entries(RENDERERS).flatMap(([name, render]) =>
    addressesIn(parse(render(text)))
      .filter((address) => escapes(address, isListed))
      .map((address) => `${name}: ${address}`),
  );
