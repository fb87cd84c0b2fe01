import { defineGuard, type Finding, type Place, textGuard } from "@baluster/core";
import { exceptionMatcher, mergeFindings } from "@baluster/core/toolkit";
import { JSON_NUMBER, typeOf } from "./forms/assignment.js";
import { kindOf } from "./names.js";
import { readPatterns, schema } from "./options.js";
import { scan } from "./scan.js";
import { isSecretValue } from "./values.js";

/** In a structured value the name is not in the text, and the whole text is the value. */
function findInField(text: string, { kind: placeKind, key }: Place): Finding[] {
  const kind = key === undefined ? undefined : kindOf(key);
  if (!key || !kind || (placeKind === "number" && kind !== "password")) return [];
  return isSecretValue(kind, key, text) ? [{ type: typeOf(key, text), start: 0, end: text.length }] : [];
}

function replace(value: string, { type }: Finding): string {
  const [sign = "", quote = ""] = JSON_NUMBER.exec(value) ?? [];
  return `${sign}${quote}[${type}]${quote}`;
}

/** Redacts or blocks API keys, tokens, private keys and passwords. */
export const secrets = defineGuard({
  name: "secrets",
  options: schema,
  create({ action, patterns, except }) {
    const own = readPatterns(patterns);
    const isExcepted = exceptionMatcher(except);

    function find(text: string, place: Place): Finding[] {
      const found = [scan(text).findings, findInField(text, place), ...own.map((find) => find(text))].flat();
      return mergeFindings(
        found.filter(
          ({ type, start, end }) => !isExcepted(text.slice(start, end).replace(JSON_NUMBER, ""), type),
        ),
      );
    }

    const stream = own.length > 0 ? undefined : { settled: (text: string) => scan(text).settled };
    return textGuard({ name: "secrets", action, find, replace, stream });
  },
});
