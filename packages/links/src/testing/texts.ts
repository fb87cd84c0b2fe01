import { array, constantFrom, oneof, tuple } from "fast-check";

export const HOSTS = ["example.com", "*.cdn.example.com"];
export const isListed = (host: string): boolean =>
  host === "example.com" || host.endsWith(".cdn.example.com");

const OPENINGS = [
  ...[
    "",
    " ",
    "![a](",
    "[a](",
    "[a](<",
    "[a]( ",
    "](",
    "<",
    "![a]\n\n[a]: ",
    "[a]\n\n[a]:\n<",
    "> ![a](\n> ",
  ],
  ...[
    '<img src="',
    "<img src='",
    "<img/src=",
    "<a HREF = '",
    '> <img src\n> ="',
    '<img srcset="a 1x,',
    "<p><img ",
  ],
];
const STARTS = [
  ...[
    "https://",
    "https://",
    "https://",
    "HTTP://",
    "ftp://",
    "//",
    "//",
    "www.",
    "",
    "http:",
    "https:/",
    "///",
  ],
  ...[
    "\\\\",
    "/\\",
    "https:\\/\\/",
    "https\\://",
    "&#104;ttps://",
    "https&colon;//",
    "&sol;&#x2f",
    "ht\ntps://",
  ],
  ...["/\t/", "&nbsp;//", "\u0001//", "javascript:", "java&Tab;script:", "data:text/html,", "mailto:"],
];
const NAMES = [
  ...["example.com", "example.com", "example.com", "a.cdn.example.com", ".cdn.example.com", "evil.example"],
  ...["evil.example", ".evil.example", "@evil.example", "ⓔvil。example", "evil%2Eexample", "3221225985", "a"],
];
const MARKS = [
  ..." \n\t\r.,;:!?@#/\\()[]<>\"'`*_~|-=&%$^{}+\u00a0\ufeff\u200b\u3002\f",
  ...[
    "\n\n",
    "\n> ",
    "**",
    "```",
    "&#46;",
    "&commat;",
    "&#32;",
    "&quot;",
    "&amp;",
    "&vert;",
    "&shy;",
    "|a",
    "\\)",
    ":80",
    "/?u=",
    "/x",
    "src=",
  ],
];
const CLOSINGS = ["", " ", ")", ">)", ">", '">', "'>", "\n", ' "t")'];

const [opening, start, name, mark, closing] = [OPENINGS, STARTS, NAMES, MARKS, CLOSINGS].map((list) =>
  constantFrom(...list),
) as [Piece, Piece, Piece, Piece, Piece];
type Piece = ReturnType<typeof constantFrom<string[]>>;

const noise = array(oneof({ weight: 4, arbitrary: mark }, { weight: 2, arbitrary: name }, start), {
  maxLength: 4,
});
const link = tuple(array(mark, { maxLength: 1 }), opening, start, name, noise, closing);

/** One to three links, well formed or nearly so, with hosts that are listed, unlisted and run together. */
export const trickyText = array(link, { minLength: 1, maxLength: 3 }).map((parts) => parts.flat(2).join(""));
