import {
  type CommonOptions,
  defineGuard,
  type Finding,
  type Guard,
  type Place,
  textGuard,
} from "@baluster/core";
import { exceptionMatcher, patternFinder } from "@baluster/core/toolkit";
import { JSON_NUMBER, typeOf } from "./forms/assignment.js";
import { isWebKeyPart } from "./forms/web-key.js";
import { kindOf } from "./names.js";
import { options, type SecretsOptions } from "./options.js";
import { type Scan, scan } from "./scan.js";
import { isSecretValue } from "./values.js";

/** In a structured value the name is not in the text, and the whole text is the value. */
function findInField(text: string, { kind: placeKind, key }: Place): Finding[] {
  if (key && isWebKeyPart(key, text)) return [{ type: "PRIVATE_KEY", start: 0, end: text.length }];
  const kind = key === undefined ? undefined : kindOf(key);
  if (!key || !kind || (placeKind === "number" && kind !== "password")) return [];
  return isSecretValue(kind, key, text) ? [{ type: typeOf(key, text), start: 0, end: text.length }] : [];
}

function replace(value: string, { type }: Finding): string {
  const [sign = "", quote = ""] = JSON_NUMBER.exec(value) ?? [];
  return `${sign}${quote}[${type}]${quote}`;
}

/** Redacts or blocks API keys, tokens, private keys and passwords. */
export const secrets: (options?: SecretsOptions & CommonOptions) => Guard = defineGuard({
  name: "secrets",
  options,
  create({ action, patterns = [], except }) {
    const own = Object.entries(patterns).map(([type, pattern]) =>
      patternFinder(pattern, Array.isArray(patterns) ? "SECRET" : type),
    );
    const isExcepted = exceptionMatcher(except);
    // A stream asks what is settled and then what is found, of the same text.
    let lastAsked: [text: string, scan: Scan] | undefined;

    function settled(text: string): number {
      lastAsked = [text, scan(text)];
      return lastAsked[1].settled;
    }

    function find(text: string, place: Place): Finding[] {
      const { findings } = lastAsked?.[0] === text ? lastAsked[1] : scan(text);
      lastAsked = undefined;
      return findings
        .concat(findInField(text, place), ...own.map((find) => find(text)))
        .filter(({ type, start, end }) => !isExcepted(text.slice(start, end).replace(JSON_NUMBER, ""), type));
    }

    return textGuard({
      name: "secrets",
      action,
      find,
      replace,
      stream: own.length > 0 ? undefined : { settled },
    });
  },
});
