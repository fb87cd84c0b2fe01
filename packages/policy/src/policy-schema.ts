import { isMapping } from "./data.js";
import { type Described, type Factories, holdsGuards, NO_OPTIONS, optionsSchemaOf } from "./factories.js";
import { FORMS } from "./forms.js";
import { definition, type JsonSchema, jsonSchemaOf } from "./json-schema.js";
import { commonOptions, topLevel } from "./shared-options.js";

/** The options of `policySchema`. */
export interface PolicySchemaOptions {
  /**
   * Descriptions for what has none in its schema. A key is a factory's name, as in `pii`, or the name and the option
   * names that lead to an option, as in `pii.reveal.output`. Under `*` are the options of every guard, and under `$` the
   * keys at the top of a policy.
   */
  readonly descriptions?: Readonly<Record<string, string>>;
}

type Describe = (key: string) => { description?: string };

const POSITIONAL = {
  description: "The argument of a function that takes no options, or the list of them if it takes several.",
  anyOf: [definition("value")],
};

const withText = (key: string): JsonSchema => ({
  properties: { [key]: { type: "string" } },
  required: [key],
});
const isScalar = ({ type, enum: choices }: JsonSchema) =>
  !!choices || ["boolean", "number", "integer"].includes(`${type}`);

/** Turns the schema of an option into that of its file form. `key` is the option's, for `descriptions`. */
function fileForm(schema: JsonSchema, key: string, describe: Describe): JsonSchema {
  const { $schema, definitions, $defs, readOnly, $ref, ...form } = schema;
  if (`${$ref}`.match(/^#\/definitions\/(regex|named)$/)) return { $ref };
  const place = (inner: JsonSchema, innerKey: string): JsonSchema => {
    const { description, ...rest } = fileForm(inner, innerKey, describe);
    const ways = isScalar(rest) ? rest : { anyOf: [...(rest.anyOf ?? [rest]), definition("named")] };
    return { ...(description && { description }), ...ways };
  };
  const { properties, items, additionalProperties: others, anyOf = form.oneOf } = form;
  // JSON has no Infinity, so a list of numbers has null in its place.
  if (form.type === "number" && form.enum?.includes(null)) return { type: "number" };
  if (anyOf)
    return { description: form.description, anyOf: anyOf.map((way) => fileForm(way, key, describe)) };
  if (!form.type && !form.enum && !("const" in form))
    return { description: form.description, anyOf: [definition("value")] };
  if (properties) {
    form.properties = Object.fromEntries(
      Object.entries(properties).map(([name, inner]) => [
        name,
        { ...describe(`${key}.${name}`), ...place(inner, `${key}.${name}`) },
      ]),
    );
  }
  if (isMapping(items)) form.items = place(items, key);
  if (isMapping(others)) form.additionalProperties = place(others, key);
  return form;
}

function factorySchema(name: string, factory: Described, describe: Describe): JsonSchema {
  const own = jsonSchemaOf(optionsSchemaOf(factory));
  const common = factory.guardName ? fileForm(jsonSchemaOf(commonOptions) ?? {}, "*", describe) : {};
  const { properties, required } = own?.properties ? fileForm(own, name, describe) : ({} as JsonSchema);
  return {
    ...describe(name),
    type: "object",
    properties: {
      use: { const: name, ...describe(name) },
      ...(own ? properties : { with: POSITIONAL }),
      ...common.properties,
    },
    ...(required && { required }),
    // A guard or rule refuses an option that its schema drops, so only a schema that keeps other keys allows them.
    additionalProperties: properties && !own?.additionalProperties ? false : definition("value"),
  };
}

/** The names that a policy may use, with the members of plain objects. */
const entriesIn = (factories: Factories): [string, unknown][] =>
  Object.entries(factories).flatMap(([name, value]): [string, unknown][] => [
    [name, value],
    ...Object.entries(isMapping(value) ? value : {}).map(([key, member]): [string, unknown] => [
      `${name}.${key}`,
      member,
    ]),
  ]);

/**
 * A JSON Schema (draft 7) of the policies that these factories allow, for an editor to complete and check against.
 * It covers the options of each factory whose schema is Zod's or Valibot's, or implements Standard JSON Schema.
 *
 * @example
 * ```ts
 * import { pii } from "@baluster/pii";
 * import { policySchema } from "@baluster/policy";
 *
 * JSON.stringify(policySchema({ pii }), null, 2);
 * ```
 */
export function policySchema(
  factories: Factories,
  { descriptions = {} }: PolicySchemaOptions = {},
): Record<string, unknown> {
  const describe: Describe = (key) =>
    Object.hasOwn(descriptions, key) ? { description: descriptions[key] } : {};
  const entries = entriesIn(factories);
  // A value that is no function stands for itself, and so takes no options.
  const usable = entries.map(([name, value]): [string, Described] => [
    name,
    typeof value === "function" ? (value as Described) : { optionsSchema: NO_OPTIONS },
  ]);
  const mayBeGuards = usable.filter(([, factory], at) =>
    typeof entries[at]?.[1] === "function"
      ? factory.guardName || !optionsSchemaOf(factory)
      : holdsGuards(entries[at]?.[1]),
  );
  const oneOfNames = (list: readonly [string, unknown][]) =>
    list.length > 0 ? { enum: list.map(([name]) => name) } : { not: {} };
  const factoryKey = (name: string) =>
    `use-${name.replace(/[^\w.]/g, (other) => `-${other.charCodeAt(0)}-`)}`;

  const useOf = (list: typeof usable): JsonSchema => ({
    type: "object",
    properties: {
      use: { description: "The factory to call. The other keys are its options.", ...oneOfNames(list) },
    },
    required: ["use"],
    ...(list.length > 0 && {
      allOf: list.map(([name]) => ({
        if: { properties: { use: { const: name } }, required: ["use"] },
        // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
        then: definition(factoryKey(name)),
      })),
    }),
  });

  const top = fileForm(jsonSchemaOf(topLevel) ?? {}, "$", describe);
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Baluster policy",
    ...top,
    properties: { ...top.properties, guards: { ...describe("$.guards"), ...definition("guards") } },
    definitions: {
      guards: {
        type: "array",
        minItems: 1,
        items: { anyOf: [useOf(mayBeGuards), definition("ref"), definition("guards")] },
      },
      named: { anyOf: [useOf(usable), definition("ref")] },
      ref: {
        type: "object",
        properties: { ref: { description: "A function or value to pass as it is.", ...oneOfNames(entries) } },
        required: ["ref"],
        additionalProperties: false,
      },
      regex: {
        type: "object",
        properties: {
          regex: {
            type: "string",
            description: "A JavaScript regular expression, without slashes around it.",
          },
          flags: {
            type: "string",
            pattern: "^[dgimsuvy]*$",
            description: "Its flags, such as i to ignore case.",
          },
        },
        required: ["regex"],
        additionalProperties: false,
      },
      value: {
        anyOf: [
          definition("named"),
          definition("regex"),
          { type: "object", not: { anyOf: FORMS.map(withText) }, additionalProperties: definition("value") },
          { type: "array", items: definition("value") },
          ...["string", "number", "boolean", "null"].map((type) => ({ type })),
        ],
      },
      ...Object.fromEntries(
        usable.map(([name, factory]) => [factoryKey(name), factorySchema(name, factory, describe)]),
      ),
    },
  };
  // Drops the keys whose value is undefined.
  return JSON.parse(JSON.stringify(schema));
}
