import { pii } from "@baluster/pii";
import { conformance } from "@baluster/testkit";
import { describe, expect, test, vi } from "vitest";
import { addresses, names } from "./index.js";
import { tagger } from "./model.js";
import { marked } from "./testing/examples.js";

const value = "I'm Maria Garcia, and I live at 14 Elm Road, Leeds.";

describe.for([
  { replacement: "label", result: "I'm [PERSON], and I live at [STREET_ADDRESS]." },
  { replacement: "mask", result: "I'm ********rcia, and I live at **************eeds." },
  { replacement: "token", result: "I'm [PERSON_1], and I live at [STREET_ADDRESS_1]." },
] as const)("pii with a $replacement", ({ replacement, result }) => {
  const context = { conversationId: "one" };
  conformance(test, {
    guard: () => pii({ detectors: [names(), addresses()], replacement }),
    examples: [
      { value, action: "transform", result, sensitive: ["Maria", "Elm Road"], context },
      { value: "Mark the May invoice as paid.", action: "allow", context },
    ],
    repetitive:
      replacement === "label" ? ["Maria ", "1 Elm Road, ", "1 Elm St\nLeeds\n", "a.b@", "**a "] : [],
  });
});

test("one pass of the tagger serves both detectors, and a text that comes back needs none", () => {
  const tag = vi.spyOn(tagger(), "tag");
  for (let turn = 0; turn < 3; turn++) marked("Ask Imogen Vasquez.\nShe is at 3 Orchard Lane.");
  expect(tag).toHaveBeenCalledTimes(2);
  tag.mockRestore();
});

test("a lower threshold finds all that a higher one does, and more", () => {
  const text =
    "My name is Maria Garcia.\nVelmar\nJordan is hot.\nask Jenkins\nRose fell.\nDaniel K. Inouye Airport";
  const [low, usual, high] = [0.05, 0.5, 1].map(
    (threshold) => marked(text, [names({ threshold })]).match(/«.*?»/g) ?? [],
  );
  expect(low).toEqual(expect.arrayContaining(usual!));
  expect(low!.length).toBeGreaterThan(usual!.length);
  expect(usual!.length).toBeGreaterThan(high!.length);
});

describe("except", () => {
  const staff = [names({ except: ["Renée Dupont", "Maria Assist", /^Tom\b/, (name) => name === "Ben"] })];

  test.for([
    "Ask Renée Dupont or «Sarah Jones».",
    "ask renee dupont about it",
    "PASSENGER: DUPONT, RENÉE",
    "That is Renée  Dupont's desk.",
    "I spoke to Maria Assist today.",
    "Ask «Renée» or «Paul Dupont».",
    "Ask «Renée Dupont Garcia».",
    "Tom Reilly called Ben.",
  ])("on names: %s", (expected) => {
    expect(marked(expected.replace(/[«»]/g, ""), staff)).toBe(expected);
  });

  test.for([
    "Write to 1 HARBOUR ROAD LEEDS LS1 4AP.",
    "1 Harbour Road\nLeeds LS1 4AP",
    "Write to ‹11 Harbour Road, Leeds LS1 4AP›.",
    "Write to ‹1 Harbour Road, Bristol›.",
  ])("on addresses: %j", (expected) => {
    const office = [addresses({ except: "1 Harbour Road, Leeds LS1 4AP" })];
    expect(marked(expected.replace(/[‹›]/g, ""), office)).toBe(expected);
  });
});

test.for([
  [{ threshold: 0 }, 'option "threshold": expected a number from 0.05 to 1'],
  [{ threshold: Number.NaN }, 'option "threshold": expected a number from 0.05 to 1'],
  [{ except: [7] }, 'option "except": expected strings, RegExps or functions'],
  [{ treshold: 0.5 }, 'option "treshold": unknown'],
  [null, "options must be an object"],
])("refuses %j", ([options, problem]) => {
  expect(() => names(options as any)).toThrow(new TypeError(`[baluster] names: ${problem}`));
  expect(() => addresses(options as any)).toThrow(new TypeError(`[baluster] addresses: ${problem}`));
});
