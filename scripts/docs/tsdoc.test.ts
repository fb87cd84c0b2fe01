import { expect, test } from "vitest";
import { type Documented, documentedExports } from "./tsdoc.ts";

const all = documentedExports();
const exported = all.filter(({ entry }) => entry.includes(process.env.DOCS?.split("/")[1] ?? ""));
const namesOf = (found: Documented[]) => found.map(({ entry, name }) => `${entry}: ${name}`);

/** These entries are for authors of guards and adapters, whose pages in the manual show them in use. */
const FOR_AUTHORS = /^@baluster\/(core\/|testkit\/)/;

test("sees functions, their examples and their options", () => {
  expect(all).toContainEqual(expect.objectContaining({ name: "pii", isFunction: true, hasExample: true }));
  expect(all).toContainEqual(expect.objectContaining({ name: "PiiOptions.fields", isFunction: false }));
});

test("every export and every option says what it is", () => {
  expect(namesOf(exported.filter(({ summary }) => /^(Default:|$)/.test(summary)))).toEqual([]);
});

test("every function that users call has an example", () => {
  const functions = exported.filter(({ entry, isFunction }) => isFunction && !FOR_AUTHORS.test(entry));
  expect(namesOf(functions.filter(({ hasExample }) => !hasExample))).toEqual([]);
});
