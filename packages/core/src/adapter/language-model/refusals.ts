import type { GuardrailError } from "../../contract/error.js";
import { Recent } from "../../helpers/recent.js";
import type { Runner } from "../../runner/runner.js";
import { decodeRecord, encodeRecord, storeKey } from "../../state/records.js";
import type { GuardedRun } from "../guarded-run.js";

export interface RefusalTexts {
  /** For the browser. */
  readonly shown: string;
  /** For the model. */
  readonly told: string;
}

const REMEMBER_MS = 24 * 60 * 60 * 1000;

const keyOf = ({ context }: GuardedRun, id: string) =>
  storeKey("refusal", context.userId, context.conversationId, id);

/**
 * Some frameworks send the same refusal text to the model and the browser. They are given the browser's text.
 * In each prompt it is then replaced by the model's text, which includes the rule's reason.
 */
export class Refusals {
  /** By id, the calls refused since the last model call, each with the error that is to end the run there, if any. */
  readonly recent = new Recent<string, GuardrailError | undefined>();

  constructor(private readonly runner: Pick<Runner, "store">) {}

  /** Notes a refusal, and gives the text for the framework. */
  async record(
    run: GuardedRun,
    id: string,
    { message: told, error }: { readonly message: string; readonly error: GuardrailError },
  ): Promise<string> {
    this.recent.set(id, undefined);
    const [key, shown] = [keyOf(run, id), error.userMessage];
    try {
      // In the store, as the next prompt may be made in another request.
      const [expected] = await this.runner.store.get([key]);
      await this.runner.store.compareAndSet([
        { key, expected, value: encodeRecord({ shown, told }), ttlMs: REMEMBER_MS },
      ]);
    } catch {
      // The call is refused all the same, and the model reads the shorter text.
    }
    return shown;
  }

  /** By id, the two texts of each of these calls that was refused. */
  async find(run: GuardedRun, ids: readonly string[]): Promise<Map<string, RefusalTexts | undefined>> {
    try {
      const stored = ids.length > 0 ? await this.runner.store.get(ids.map((id) => keyOf(run, id))) : [];
      return new Map(ids.map((id, at) => [id, decodeRecord<RefusalTexts>(stored[at])]));
    } catch {
      return new Map();
    }
  }
}
