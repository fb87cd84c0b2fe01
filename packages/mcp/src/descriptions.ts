// What a server says about itself: its instructions and its listings. A host puts them in the model's prompt.
import type { GuardedRun } from "@baluster/core/adapter";
import type { Fields } from "./protocol.js";
import { cleanRest } from "./results.js";

/** Guards see the strings as the result of a tool with the method's name. A blocked string is emptied. */
export const checkDescriptions = (run: GuardedRun, method: string, result: Fields): Promise<Fields> =>
  cleanRest(run, { id: crypto.randomUUID(), name: method }, result);

/** A client's `getInstructions` cannot wait for guards, so they are checked ahead of it. */
export function instructionsChecker(run: GuardedRun, client: object) {
  const current = (): string | undefined => Reflect.get(client, "getInstructions").call(client);
  let last: { readonly given: string; readonly checked: unknown } | undefined;
  return {
    async check(): Promise<void> {
      const given = current();
      if (given === undefined || given === last?.given) return;
      const { instructions } = await checkDescriptions(run, "initialize", { instructions: given });
      last = { given, checked: instructions };
    },
    get(): unknown {
      const given = current();
      if (given === undefined) return undefined;
      if (given === last?.given) return last.checked;
      throw new TypeError(
        "[baluster] the instructions are not checked yet: await connect() or listTools() on the guarded client first",
      );
    },
  };
}
