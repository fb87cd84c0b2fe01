import type { Guard } from "@baluster/core";
import { causeOf } from "./status.js";

/** Undefined if the package is not installed. One that is installed and broken is an error. */
async function optional<Module>(name: string, loading: Promise<Module>): Promise<Module | undefined> {
  try {
    return await loading;
  } catch (error) {
    if (Object(error).code === "ERR_MODULE_NOT_FOUND" && causeOf(error).includes(`'${name}'`))
      return undefined;
    throw error;
  }
}

/** The guards for a folder with no config, and what they leave out that a user may count on. */
export async function defaultPolicy(): Promise<{ guards: Guard[]; caveat: string | undefined }> {
  const [{ pii }, { secrets }, tagger, ids] = await Promise.all([
    import("@baluster/pii"),
    import("@baluster/secrets"),
    optional("@baluster/pii-names", import("@baluster/pii-names")),
    optional("@baluster/pii-ids", import("@baluster/pii-ids")),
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
