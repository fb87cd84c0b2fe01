import { defineGuard, type GuardFactory } from "@baluster/core";
import { misuse, type PiiOptions } from "./options.js";
import { guardOptions } from "./schema.js";
import { createSearch, searchGuard } from "./search/search.js";
import { tokenGuard } from "./tokens/token-guard.js";

const MASK_KEEPS = 4;

/** Shows the last few characters, and never more than half of the value. */
function mask(value: string): string {
  const characters = [...value];
  const hidden = characters.length - Math.min(MASK_KEEPS, characters.length >> 1);
  return "*".repeat(hidden) + characters.slice(hidden).join("");
}

/**
 * Redacts or blocks personal data in input, output and tool results.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { pii } from "@baluster/pii";
 *
 * const runner = createRunner({ guards: [pii({ fields: true, regions: ["GB"] })] });
 * await runner.checkInput("Mail ada@example.com"); // The value becomes "Mail [EMAIL_ADDRESS]".
 * ```
 */
export const pii: GuardFactory<PiiOptions> = defineGuard({
  name: "pii",
  options: guardOptions,
  create(options, { mode }) {
    const { action, replacement = "label" } = options;
    const search = createSearch(options);
    if (replacement === "token") return tokenGuard(search, options, mode === "shadow");
    for (const option of ["reveal", "tokenTtlMs"] as const) {
      if (options[option]) throw misuse(option, 'needs replacement: "token"');
    }
    const replace = replacement === "label" ? undefined : replacement === "mask" ? mask : replacement;
    return searchGuard(search, { action, replace });
  },
});
