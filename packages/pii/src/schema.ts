// The other guards use zod. This one is in most programs, and importing zod took as long as all the rest of it.
import type { StandardSchema } from "@baluster/core";
import * as v from "valibot";
import type { FindPiiOptions, PiiOptions } from "./options.js";
import { isRegion } from "./phone/metadata.js";

const callback = v.function("expected a function");
const regExp = v.instance(RegExp, "expected a RegExp");
const text = v.string("expected string");
const typeName = v.pipe(text, v.regex(/^[\w-]{1,64}$/, "expected a name such as EMPLOYEE_ID"));
const POSITIVE = "expected a positive whole number";
const positive = v.pipe(v.number(POSITIVE), v.safeInteger(POSITIVE), v.minValue(1, POSITIVE));
const listOf = <Item extends v.GenericSchema>(item: Item) => v.array(item, "expected array");

// valibot would take a list, a Map or a RegExp for an object with no entries.
const plain = v.custom<Record<string, unknown>>(
  (value) => Object.prototype.toString.call(value) === "[object Object]",
  "expected object",
);
const recordOf = <Value extends v.GenericSchema>(key: v.GenericSchema<string>, value: Value) =>
  v.pipe(plain, v.record(key, value));
const objectOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected }) => (expected === "never" ? "unknown" : "expected object"));

const shared = {
  type: typeName,
  types: v.optional(listOf(typeName)),
  validate: v.optional(callback),
  maxLength: v.optional(positive),
};
const detectors = [
  objectOf({ ...shared, pattern: regExp }),
  objectOf({ ...shared, find: callback, segments: v.optional(v.literal(true)) }),
  objectOf({ ...shared, findAll: callback }),
];
const exception = v.union([text, regExp, callback]);

const finding = {
  entities: v.optional(listOf(text)),
  regions: v.optional(listOf(v.pipe(text, v.check(isRegion, 'expected a country code such as "GB"')))),
  patterns: v.optional(
    v.union(
      [recordOf(typeName, regExp), listOf(v.union([regExp, ...detectors]))],
      "expected { TYPE: RegExp }, or a list of RegExps or of { type, pattern }",
    ),
  ),
  detectors: v.optional(
    listOf(
      v.union(
        [callback, ...detectors],
        "expected { type, pattern }, { type, find }, { type, findAll } or a function",
      ),
    ),
  ),
  fields: v.optional(
    v.union([v.boolean(), recordOf(typeName, listOf(text))], "expected true, or { TYPE: [names] }"),
  ),
  except: v.optional(v.union([exception, listOf(exception)], "expected strings, RegExps or functions")),
};

/** Checks the options of `findPii`. */
export const findOptions = objectOf(finding) as unknown as v.GenericSchema<FindPiiOptions>;

/** Checks the options of `pii`. */
export const guardOptions = objectOf({
  ...finding,
  action: v.optional(v.picklist(["redact", "block"], "expected redact or block")),
  replacement: v.optional(
    v.union(
      [v.picklist(["label", "mask", "token"]), callback],
      'expected "label", "mask", "token" or a function',
    ),
  ),
  reveal: v.optional(
    v.pipe(
      plain,
      objectOf({
        tools: v.optional(recordOf(text, listOf(text))),
        output: v.optional(v.picklist(["own", "all"], "expected own or all")),
        ownTools: v.optional(listOf(text)),
      }),
    ),
  ),
  tokenTtlMs: v.optional(positive),
}) as unknown as StandardSchema<PiiOptions>;
