import { isObject } from "../check.js";

// A recursive schema can make new objects without end.
const MOST_OBJECTS = 20_000;

/**
 * Every key found in a schema's own objects. Standard Schema cannot list a schema's fields, but a key that
 * occurs here was written by a programmer and not by the model, so a reason may show it.
 */
export function declaredNames(schema: object): Set<string> {
  const names = new Set<string>();
  const objects = new Set<unknown>([schema]);
  for (const object of objects) {
    if (objects.size > MOST_OBJECTS) break;
    const holder = object as Record<string, unknown>;
    // zod keeps these behind getters.
    for (const key of [...Object.keys(holder), "def", "shape"]) {
      names.add(key);
      if (isObject(holder[key])) objects.add(holder[key]);
    }
  }
  return names;
}
