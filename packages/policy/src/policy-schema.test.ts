import { confidentialityTerms } from "@baluster/blocked-text";
import { defineGuard } from "@baluster/core";
import { llmJudge, policies } from "@baluster/llm-judge";
import { pii } from "@baluster/pii";
import { names } from "@baluster/pii-names";
import { toolConfirmation } from "@baluster/tool-confirmation";
import { optional, range, toolParams } from "@baluster/tool-params";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { policySchema, readRunnerOptions } from "./index.js";

const stranger = defineGuard({
  name: "stranger",
  options: z.object({ level: z.int().default(1).describe("How strict it is.") }),
  create: () => ({ output: () => {} }),
});
const model = async () => "";
const factories = {
  pii,
  names,
  toolParams,
  range,
  optional,
  toolConfirmation,
  llmJudge,
  policies,
  confidentialityTerms,
  stranger,
  model,
};
const schema: any = policySchema(factories, {
  descriptions: { "pii.reveal.output": "In the reply.", "*.mode": "The mode." },
});
const validate = new Ajv({ strictTypes: false }).compile(schema);

function loads(policy: object): boolean {
  try {
    return !!readRunnerOptions(policy, factories);
  } catch {
    return false;
  }
}

test.for<[boolean, string]>([
  [
    true,
    "{ use: pii, mode: shadow, fields: { NOTE: [note] }, reveal: { tools: { send: [to] } }, replacement: token }",
  ],
  [
    true,
    "{ use: pii, detectors: [{ use: names, threshold: 0.7 }, { type: ID, pattern: { regex: a, flags: i } }] }",
  ],
  [
    true,
    "{ use: pii, except: [a, { regex: b }, { use: confidentialityTerms }], patterns: { ID: { regex: a } } }",
  ],
  [
    true,
    "{ use: toolParams, tools: { a: {}, b: { ref: [x], c: { d: { use: optional, with: { use: range, max: 1 } } } } } }",
  ],
  [
    true,
    "{ use: toolConfirmation, tools: [a, { b: true, c: [{ d: { over: 1, unless: { use: range, max: 5 } } }] }] }",
  ],
  [true, "{ use: llmJudge, model: { ref: model }, policy: [x, { use: policies.offTopic, with: y }] }"],
  [true, "[{ use: stranger }, { use: stranger, level: 2 }]"],
  [false, "{ use: pi }"],
  [false, "{ use: range, max: 1 }"],
  [false, "{ use: pii, feilds: true }"],
  [false, "{ use: pii, action: blok }"],
  [false, "{ use: pii, stages: [inptu] }"],
  [false, "{ use: pii, reveal: { ouput: own } }"],
  [false, "{ use: pii, patterns: { ID: a } }"],
  [false, "{ use: pii, detectors: [{ use: names, treshold: 1 }] }"],
  [false, "{ use: toolParams }"],
  [false, "{ use: toolParams, tools: { a: { b: { use: rnge } } } }"],
  [false, "{ use: toolParams, tools: { a: { b: { use: range, max: ten } } } }"],
  [false, "{ use: toolParams, tools: { a: { b: { use: range, max: 1, mode: shadow } } } }"],
  [false, "{ use: toolConfirmation, tools: { a: { b: { ovr: 1 } } } }"],
  [false, "{ use: llmJudge, model: gpt, policy: x }"],
  [false, "{ use: llmJudge, model: { ref: model }, policy: x, maxPieces: 0 }"],
  [false, "{ use: stranger, levle: 2 }"],
  [false, ""],
])("the schema and the reader both say %s to %s", ([isValid, guard]) => {
  const policy = parse(`{ $schema: s.json, limits: { maxDepth: 9 }, guards: [${guard}] }`);
  expect({ schema: validate(policy), reader: loads(policy) }).toEqual({ schema: isValid, reader: isValid });
});

test("descriptions come from a factory's schema, or from those given", () => {
  const { "use-pii": ofPii, "use-stranger": ofStranger } = schema.definitions;
  expect(ofStranger.properties.level.description).toBe("How strict it is.");
  expect(ofStranger.properties.mode.description).toBe("The mode.");
  expect(ofPii.properties.reveal.anyOf[0].properties.output.description).toBe("In the reply.");
});
