import type { StandardSchema } from "@baluster/core";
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
function formsAccepted(custom: z.core.$ZodType): JsonSchema[] {
  const accepts = (sample: unknown) => z.safeParse(custom, sample).success;
  if (DATA_SAMPLES.some(accepts)) return [];
  return [
    ...(accepts(/./) ? [definition("regex")] : []),
    ...(accepts(() => {}) ? [definition("named")] : []),
  ];
}

/** An options schema as JSON Schema. Undefined unless it is Zod's, or implements Standard JSON Schema. */
export function jsonSchemaOf(schema: StandardSchema | undefined): JsonSchema | undefined {
  try {
    if (!("_zod" in Object(schema)))
      return Object(schema)["~standard"]?.jsonSchema?.input({ target: "draft-07" });
    return z.toJSONSchema(schema as z.ZodMiniType, {
      target: "draft-07",
      io: "input",
      unrepresentable: "any",
      override({ zodSchema, jsonSchema }) {
        const forms = zodSchema._zod.def.type === "custom" ? formsAccepted(zodSchema) : [];
        if (forms.length > 0) Object.assign(jsonSchema, { anyOf: forms });
      },
    }) as JsonSchema;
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
