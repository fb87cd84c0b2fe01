import { createRunner } from "@baluster/core";
import { chunksOf, decide, streamThrough } from "@baluster/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type BlockedTextOptions, blockedText, requiredText } from "./index.js";

/** The text has each match between « and ». */
async function expectMatches(options: BlockedTextOptions, marked: string) {
  const runner = createRunner({ guards: [blockedText({ ...options, action: "redact", replacement: "#" })] });
  const [text, expected] = [marked.replace(/[«»]/g, ""), marked.replace(/«[^»]*»/g, "#")];
  expect(await runner.checkOutput(text)).toMatchObject({ value: expected });
  expect((await streamThrough(runner, chunksOf(text, 1))).text).toBe(expected);
}

const terms = ["Project Amber", "Norvexa", "青鸟", "café", "AT&T", "Don", "Won", "RE", "AI"];

test.each([
  String.raw`{"a":"x\t«Norvexa»\r\n«Project\r\nAmber» «caf\u00e9» «AT\u0026T» «\u9752\u9e1f»"}`,
  String.raw`C:\«norvexa» «Project\n**Amber»**`,
  "«caf&eacute;» «AT&amp;T» «Nor&shy;vexa» «&#78;orvexa» ?q=«Project%20Amber»",
  "«Project _Amber»_, *«Project* `Amber»`, **«Nor**vexa», ~~«Project~~ __Amber»__ «青**鸟»**",
  "[«Project](https://example.com/a,b) Amber» and «Project [Amber»](/a)",
  '<em>«Project</em> <a href="/a" class="b c">Amber»</a> «Project<br />Amber» «Nor<wbr>vexa»',
  "> «Project\n> Amber»",
  "«Nor\x1b[01;31m\x1b[Kvexa»\x1b[m INFO\x1b[0m«Norvexa» \\u001b[1m«Norvexa»",
  "* Project\n* Amber <td>Project</td><td>Amber</td> nor_vexa a[i] a*i Project <Amber>",
  String.raw`don't DON’T won't don'ts don&#39;t don\u2019t don\'t we're we’re`,
  "«Don»'s «Don»'ll '«Don»' «Don»'tcha «RE»: l'«AI»",
])("finds just the marked terms in %j", (marked) => expectMatches({ terms }, marked));

test("an exception and a pattern are read through markup too", async () => {
  await expectMatches({ terms: ["amber"], except: "amber light" }, "«amber» amber **light**");
  await expectMatches({ terms, except: "red light" }, '[red](«Norvexa») light red <a id="«Norvexa»">light');
  await expectMatches({ patterns: [/\bTKT-\d+/] }, String.raw`a\n«TKT-1» «TKT-**22»**`);
});

test.each([
  ["año", "«AÑO» ano «an\u0303o» «a&ntilde;o» añó «ａñｏ» «a\u0336ñ\u0336o»"],
  ["ano", "año «Ano» «аno»"],
  ["résumé", "«Résumé» resumé resume"],
  ["Łódź", "«łódź» Lódź"],
  ["istanbul", "«İSTANBUL»"],
])("with accents distinguished, %s is found in %j", (term, marked) =>
  expectMatches({ terms: [term], accents: "distinguish" }, marked),
);

test("requiredText can distinguish accents", async () => {
  expect((await decide(requiredText({ terms: ["año"] }), "ano")).action).toBe("allow");
  expect((await decide(requiredText({ terms: ["año"], accents: "distinguish" }), "ano")).action).toBe(
    "block",
  );
});

test("a long text gives the same matches, wherever its pieces end", async () => {
  const unit = String.raw`xNorvexa «caf%C3%A9» «\u9752\u9e1f» «𝐃on» don't «Project <b>Amber»</b> Norvexas ﬁ `;
  const marked = Array.from({ length: 3000 }, (_, at) => " ".repeat(at % 7) + unit).join("");
  const guard = blockedText({ terms, action: "redact", replacement: "#" });
  const { value }: any = await decide(guard, marked.replace(/[«»]/g, ""));
  expect(value === marked.replace(/«[^»]*»/g, "#")).toBe(true);
});

test("more matches than the limit are refused by its name", async () => {
  const runner = createRunner({
    guards: [blockedText({ terms, action: "redact" })],
    limits: { maxFindings: 2000 },
  });
  const check = (count: number) => runner.checkOutput("**Norvexa** ".repeat(count));
  expect((await check(2000)).action).toBe("transform");
  expect(await check(2001)).toMatchObject({
    action: "block",
    reason: expect.stringContaining("maxFindings"),
  });
});

const ATOMS = [
  ...[
    "a",
    "n",
    "t",
    "an",
    "a b",
    "b",
    " ",
    " ",
    "\n",
    ",",
    ".",
    '"',
    "'",
    "’",
    "青",
    "\u0301",
    "ν",
    "\u200b",
  ],
  ...[
    "*",
    "**",
    "_",
    "`",
    "[",
    "](",
    ")",
    "<b>",
    "</b>",
    "<a ",
    "<br>",
    ">",
    "\\",
    "\\n",
    "\\u0061",
    "&nbsp;",
  ],
  ...["&#39;", "&", "%20", "\x1b[1m"],
];

test("however a text with markup is cut, it is redacted as the whole is", async () => {
  const guard = blockedText({
    terms: ["a b", "an", "t", "b.a", "青青", "ab"],
    except: "a b a",
    action: "redact",
  });
  const runner = createRunner({ guards: [guard] });
  let redactions = 0;
  const atoms = fc.array(fc.constantFrom(...ATOMS), { maxLength: 14, size: "max" });
  const property = fc.asyncProperty(atoms, fc.nat(3), async (parts, size) => {
    const text = parts.join("");
    const whole = await runner.checkOutput(text);
    if (whole.action === "transform") redactions++;
    expect(whole).toMatchObject({ value: (await streamThrough(runner, chunksOf(text, size + 1))).text });
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
  expect(redactions).toBeGreaterThan(50);
});
