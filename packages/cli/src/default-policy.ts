import type { Guard } from "@baluster/core";
import { importOptional } from "./optional.js";

/** The guards for a folder with no config, and a note of what they do not look for because a package is missing. */
export async function defaultPolicy(): Promise<{ guards: Guard[]; caveat: string | undefined }> {
  const [{ pii }, { secrets }, tagger, ids] = await Promise.all([
    import("@baluster/pii"),
    import("@baluster/secrets"),
    importOptional("@baluster/pii-names", import("@baluster/pii-names")),
    importOptional("@baluster/pii-ids", import("@baluster/pii-ids")),
  ]);
  const detectors = [
    ...(ids ? [ids.identifiers()] : []),
    ...(tagger ? [tagger.names(), tagger.addresses()] : []),
  ];
  const missing = [...(tagger ? [] : ["@baluster/pii-names"]), ...(ids ? [] : ["@baluster/pii-ids"])];
  const unsought = [...(ids ? [] : ["ID numbers"]), ...(tagger ? [] : ["street addresses", "names"])];
  const list = new Intl.ListFormat("en-GB");
  return {
    // Secrets go first: pii would read the "password@host" of a connection string as an address.
    guards: [secrets(), detectors.length > 0 ? pii({ fields: true, detectors }) : pii()],
    caveat:
      missing.length > 0
        ? `note: ${list.format(unsought)} were not looked for. Install ${list.format(missing)}.`
        : undefined,
  };
}
