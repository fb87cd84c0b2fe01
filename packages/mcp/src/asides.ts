// What a handler sends to the client before its result: progress, logs, and requests for input.

import { GuardrailError } from "@baluster/core";
import type { CallName, GuardedRun } from "@baluster/core/adapter";
import type { Fields } from "./protocol.js";
import { checkSaid } from "./results.js";

type Sender = (...args: unknown[]) => Promise<unknown>;
type Check = (args: unknown[]) => Promise<unknown[]>;

const NOTIFIERS = ["notify", "sendNotification", "log"];

/** Gives checked versions of the senders that a handler's context has, in either major of the SDK. */
export function guardAsides(run: GuardedRun, call: CallName, senders: Fields) {
  const said = (params: unknown) => checkSaid(run, call, params);
  // The SDK passes these to the server's own senders, which check them. They only need the request's id.
  const related: Check = async ([params, options]) => [
    params,
    { relatedRequestId: senders.id, ...Object(options) },
  ];
  const asMessage: Check = async ([message, ...rest]) => [
    { ...Object(message), params: await said(Object(message).params) },
    ...rest,
  ];
  const checks: Record<string, Check> = {
    notify: asMessage,
    sendNotification: asMessage,
    send: asMessage,
    sendRequest: asMessage,
    elicitInput: related,
    requestSampling: related,
    async log([level, ...rest]) {
      const { data, logger } = Object(await said({ data: rest[0], logger: rest[1] }));
      return [level, data, logger];
    },
  };

  // A handler need not await a notification, which must still go out in order, and before the result.
  let queue: Promise<unknown> = Promise.resolve();
  const guarded: Fields = {};
  for (const [name, check] of Object.entries(checks)) {
    const send = senders[name] as Sender | undefined;
    if (!send) continue;
    guarded[name] = (...args: unknown[]) => {
      const checked = queue.then(() => check(args));
      const notifies = NOTIFIERS.includes(name);
      const sent = checked.then(
        (clean) => send(...clean),
        (error: unknown) => {
          if (!notifies || !(GuardrailError.is(error) || run.context.signal?.aborted)) throw error;
        },
      );
      queue = (notifies ? sent : checked).catch(() => {});
      return sent;
    };
  }
  return { guarded, drained: () => queue };
}
