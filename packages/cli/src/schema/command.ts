import { DESCRIPTIONS } from "../config/generated/descriptions.js";
import { importCatalogue, policyPackage } from "../config/installed.js";
import { EXIT } from "../status.js";
import { say, write } from "../terminal.js";

/** Writes the JSON Schema of the policy files that the installed packages allow. */
export async function printSchema(): Promise<number> {
  const { policySchema } = await policyPackage();
  const { factories, missing } = await importCatalogue();
  await write(`${JSON.stringify(policySchema(factories, { descriptions: DESCRIPTIONS }), null, 2)}\n`);
  if (missing.length > 0) {
    say(
      `note: the schema leaves out what is not installed: ${missing.map(({ specifier }) => specifier).join(", ")}`,
    );
  }
  return EXIT.passed;
}
