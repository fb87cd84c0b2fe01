import type { StandardSchema } from "@baluster/core";
import { toJsonSchema } from "@valibot/to-json-schema";
import * as z from "zod/mini";
import type { Path } from "./data.js";

/** The keywords that this package reads. It passes the others on. */
export interface JsonSchema {
  type?: string | string[];
  enum?: unknown[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  [keyword: string]: unknown;
}

export const definition = (name: string): JsonSchema => ({ $ref: `#/definitions/${name}` });

const DATA_SAMPLES = ["text", 1, 1000, true, [], ["text"], {}];

/** JSON Schema cannot express a custom check. Trying it shows whether it takes only RegExps or functions. */
function formsAccepted(custom: StandardSchema): JsonSchema | undefined {
  const accepts = (sample: unknown) => !Object(custom["~standard"].validate(sample)).issues;
  if (DATA_SAMPLES.some(accepts)) return undefined;
  const forms = [...(accepts(/./) ? ["regex"] : []), ...(accepts(() => {}) ? ["named"] : [])].map(definition);
  return forms.length > 0 ? { anyOf: forms } : undefined;
}

const fromZod = (schema: z.ZodMiniType) =>
  z.toJSONSchema(schema, {
    target: "draft-07",
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def.type === "custom") Object.assign(jsonSchema, formsAccepted(zodSchema));
    },
  });

const fromValibot = (schema: Parameters<typeof toJsonSchema>[0]) =>
  toJsonSchema(schema, {
    errorMode: "ignore",
    overrideSchema: ({ valibotSchema }) =>
      ["custom", "instance", "function"].includes(valibotSchema.type)
        ? (formsAccepted(valibotSchema) as object)
        : undefined,
  });

/** An options schema as JSON Schema, if it is Zod's or Valibot's, or implements Standard JSON Schema. */
export function jsonSchemaOf(schema: StandardSchema | undefined): JsonSchema | undefined {
  const { vendor, jsonSchema } = Object(schema?.["~standard"]);
  try {
    if (vendor === "zod") return fromZod(schema as never) as JsonSchema;
    if (vendor === "valibot") return fromValibot(schema as never) as JsonSchema;
    return jsonSchema?.input({ target: "draft-07" });
  } catch {
    // The factory still checks its options. Only the suggestions and the completion are lost.
    return undefined;
  }
}

const alternatives = (schema: JsonSchema | boolean | undefined): JsonSchema[] =>
  typeof schema === "object" ? [schema, ...(schema.anyOf ?? schema.oneOf ?? []).flatMap(alternatives)] : [];

/** Every schema that may apply at a path. */
export const schemasAt = (root: JsonSchema | undefined, path: Path): JsonSchema[] =>
  path.reduce(
    (schemas, step) =>
      schemas.flatMap(({ items, properties = {}, additionalProperties }) => {
        if (typeof step === "number") return alternatives(items);
        return alternatives(Object.hasOwn(properties, step) ? properties[step] : additionalProperties);
      }),
    alternatives(root),
  );

/** The names of the options that a mapping at a path may have. */
export const keysAt = (roots: readonly (JsonSchema | undefined)[], path: Path): string[] => [
  ...new Set(
    roots.flatMap((root) => schemasAt(root, path)).flatMap(({ properties = {} }) => Object.keys(properties)),
  ),
];
