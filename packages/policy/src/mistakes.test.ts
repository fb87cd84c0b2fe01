import { defineGuard } from "@baluster/core";
import { llmJudge, policies } from "@baluster/llm-judge";
import { pii } from "@baluster/pii";
import { names } from "@baluster/pii-names";
import { secrets } from "@baluster/secrets";
import { toolConfirmation } from "@baluster/tool-confirmation";
import { range, toolParams } from "@baluster/tool-params";
import { expect, test } from "vitest";
import * as z from "zod";
import { PolicyError, type PolicySource, readPolicy } from "./index.js";

const stranger = defineGuard({
  name: "stranger",
  options: z.object({ colour: z.optional(z.string()) }),
  create: () => ({ output: () => {} }),
});
// As the first release of core makes it, with nothing on the function.
const released = (options: object) => secrets(options);
const model = async () => "";
const factories = {
  pii,
  names,
  secrets,
  toolParams,
  range,
  toolConfirmation,
  llmJudge,
  policies,
  stranger,
  released,
  model,
};

function errorOf(source: PolicySource): PolicyError {
  try {
    readPolicy(source, factories, { file: "p.yaml" });
  } catch (error) {
    if (error instanceof PolicyError) return error;
    throw error;
  }
  throw new Error("the policy was accepted");
}

// ▶ marks the place that the error must name.
test.for<[string, string]>([
  ["▶gaurds: []", 'unknown option "gaurds". Did you mean "guards"?'],
  ["guards: [use: pii]\nlimits:\n  ▶maxDept: 3", '"limits.maxDept". Did you mean "maxDepth"?'],
  ["guards: [use: pii]\nstoreTimeoutMs: ▶0", 'option "storeTimeoutMs"'],
  ["▶guards: []", "the list of guards is empty"],
  ["▶", 'a policy is a mapping with a list under "guards"'],
  ["▶policy.yaml", "Pass the file's content, not its name"],
  ["guards:\n  - use: ▶secret", 'Did you mean "secrets"?'],
  ["- use: ▶tool-params", 'Did you mean "toolParams"?'],
  ["- ▶uses: pii", 'unknown key "uses". Did you mean "use"?'],
  ["- ▶pii", "such as { use: pii }"],
  ["- use: ▶names", '"names" does not give a guard'],
  ["- use: pii\n  ▶feilds: true", 'pii: unknown option "feilds". Did you mean "fields"?'],
  ["- use: pii\n  ▶fail_open: true", 'Did you mean "failOpen"?'],
  ["- use: pii\n  ▶zzz: true", "Choose from entities, "],
  ["- use: pii\n  action: ▶blok", 'Did you mean "block"?'],
  ["- use: pii\n  stages: [input, ▶outptu]", 'Did you mean "output"?'],
  ["- use: pii\n  reveal:\n    ▶ouput: own", '"reveal.ouput". Did you mean "output"?'],
  ["- use: pii\n  entities: [US_SSN, ▶EMAIL]", "EMAIL_ADDRESS"],
  ["- use: pii\n  detectors: [{ use: ▶nmaes }]", 'Did you mean "names"?'],
  [
    "- use: pii\n  detectors: [{ use: names, ▶treshold: 1 }]",
    'names: unknown option "treshold". Did you mean "threshold"?',
  ],
  ["- use: pii\n  detectors: [▶names]", "Write { use: names }"],
  ["- use: pii\n  detectors: [ref: ▶names]", "is a factory: write { use: names }"],
  ["- use: pii\n  detectors: [{ type: A, ▶patern: { regex: a } }]", 'Did you mean "pattern"?'],
  ["- use: pii\n  detectors: [{ type: A, pattern: ▶a }]", "A RegExp is written { regex: PATTERN }"],
  ["- use: pii\n  patterns: { A: { ▶regexp: a } }", 'Did you mean "regex"?'],
  ["- use: secrets\n  patterns: { A: ▶a }", "A RegExp is written"],
  ["- use: secrets\n  patterns: [regex: ▶(]", "Invalid regular expression"],
  ["- use: secrets\n  patterns: [{ regex: a, flags: ▶q }]", "Invalid flags"],
  ["- use: secrets\n  patterns: [{ regex: a, ▶flag: i }]", 'Did you mean "flags"?'],
  ["- use: secrets\n  patterns: [regex: ▶/key-.+/i]", "without the slashes"],
  ['[{"use":"secrets","patterns":[{"regex":▶"\\bkey"}]}]', "\\b is a backspace"],
  [
    "- use: toolParams\n  tools: { pay: { a.b: { use: range, ▶maximum: 1 } } }",
    'range: unknown option "maximum". Did you mean "max"?',
  ],
  ["- use: toolParams\n  tools: { pay: { a.b: { ▶usee: range, max: 1 } } }", 'Did you mean "use"?'],
  ["- use: toolParams\n  tools: { pay: { a.b: ▶5 } }", '"tools.pay.a.b": expected a list of values'],
  ["- use: toolParams\n  tools: { pay: { ▶a: { use: range } } }", 'give "min", "max" or both'],
  ["- ▶use: toolParams", 'option "tools" is missing'],
  ["- use: toolConfirmation\n  tools: { pay: { amount: { ▶ovr: 1 } } }", 'Did you mean "over"?'],
  ["- use: toolConfirmation\n  tools: { refund: ▶amount > 100 }", "such as { amount: { over: 100 } }"],
  ["- use: toolConfirmation\n  tools: [▶*_file]", "in quotes"],
  ["- use: toolConfirmation\n  tools: [▶*]", "in quotes"],
  ["- use: llmJudge\n  policy: x\n  model: ▶gpt", "{ ref: NAME }"],
  ["- use: llmJudge\n  policy: x\n  model: { use: ▶model }", "write { ref: model }"],
  ["- use: llmJudge\n  policy: { use: ▶policies.offTopc }", 'Did you mean "policies.offTopic"?'],
  ["- use: stranger\n  ▶color: red", 'stranger: unknown option "color". Did you mean "colour"?'],
  ["- use: released\n  ▶acton: block", 'released: unknown option "acton"'],
  ["- use: released\n  action: ▶blok", "expected"],
  ["- &a { use: secrets, action: block }\n- { <<: *a, use: pii, ▶x: 1 }", 'pii: unknown option "x"'],
  ["- use: pii\n  action: block\n  ▶action: redact", 'the key "action" is given twice'],
  ["- ▶use:\u00a0pii", "a no-break space"],
  ["- use: toolConfirmation\n  tools: [▶“delete_*”]", "typographic quotes"],
  ['▶// Ours\n{"guards":[]}', "JSON has none"],
  ["- use: toolConfirmation\n  tools: { ▶*: true }", "in quotes"],
  ["- use: pii\n▶---\n- use: secrets", "one document"],
  ["- use: pii\n\t▶action: block", "indent with spaces"],
  ['[{"use":"toolParams","tools":{\n▶// refunds\n"refund":{}}}]', "JSON has none"],
  ["- use: pii\n  except: ▶!!js/function 'function () {}'", "Unresolved tag"],
  ["- use: pii\n  ▶__proto__: { action: block }", '"__proto__" cannot be a key'],
  ['- use: pii\n  ▶"\\e[2J": 1', 'unknown option "\\u{1b}[2J"'],
  ...[
    "constructor",
    "__proto__",
    "toString",
    "pii.constructor",
    "policies.constructor",
    "pii.optionsSchema",
  ].map((name): [string, string] => [`- use: ▶${name}`, `"${name}" is not among the names`]),
])("%j", ([marked, problem]) => {
  const before = marked.slice(0, marked.indexOf("▶")).split("\n");
  const [line, column] = [before.length, (before.at(-1)?.length ?? 0) + 1];
  const text = marked.replace("▶", "");
  const error = errorOf(text);
  expect(error.message).toContain(problem);
  expect(error.message).toMatch(new RegExp(`^p\\.yaml:${line}:${column}: `));
  expect(error).toMatchObject({ file: "p.yaml", line, column });
  expect(errorOf(`\ufeff${text.replaceAll("\n", "\r\n")}`).message).toBe(error.message);
});

test("in an object, a mistake is named by its path", () => {
  expect(errorOf({ guards: [{ use: "pii" }, { use: "pii", feilds: true }] }).message).toBe(
    'p.yaml: guards[1].feilds: pii: unknown option "feilds". Did you mean "fields"?',
  );
});

const levels = (each: (previous: string) => string) =>
  `a0: &a0 { x: 1 }\n${Array.from({ length: 20 }, (_, at) => `a${at + 1}: &a${at + 1} ${each(`*a${at}, `.repeat(9))}`).join("\n")}`;
const cycle: unknown[] = [];
cycle.push(cycle);

test.for<[string, PolicySource, string]>([
  ["a long text", "#".repeat(2 ** 20 + 1), "longer than the limit of 1048576 characters"],
  ["aliases of aliases", levels((aliases) => `[${aliases}]`), "limit of 100000 values"],
  ["merges of merges", levels((aliases) => `{ <<: [${aliases}] }`), "limit of 100000 values"],
  [
    "aliases of a long text",
    `[&a ${"x".repeat(10_000)}, ${"*a, ".repeat(500)}]`,
    "limit of 4194304 characters",
  ],
  ["an alias inside its anchor", "&a [*a]", "limit of 64 levels"],
  ["deep lists", `${"[".repeat(100)}${"]".repeat(100)}`, "limit of 64 levels"],
  ["lists too deep to parse", "[".repeat(20_000), "limit of 64 levels"],
  ["an object that holds itself", cycle, "limit of 64 levels"],
  [
    "a key that JSON.parse kept",
    JSON.parse('[{"use":"pii","fields":{"__proto__":["a"]}}]'),
    '"__proto__" cannot be a key',
  ],
  ["Latin-1", Buffer.from("# café\n- use: pii", "latin1"), "save it as UTF-8"],
  ["UTF-16 read as UTF-8", Buffer.from("- use: pii", "utf16le").toString(), "save it as UTF-8"],
])("%s is refused", ([, source, problem]) => {
  expect(errorOf(source).message).toContain(problem);
});
