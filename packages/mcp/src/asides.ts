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
  const asParams: Check = async ([params, ...rest]) => [await said(params), ...rest];
  const asMessage: Check = async ([message, ...rest]) => [
    { ...Object(message), params: await said(Object(message).params) },
    ...rest,
  ];
  const checks: Record<string, Check> = {
    notify: asMessage,
    sendNotification: asMessage,
    send: asMessage,
    sendRequest: asMessage,
    elicitInput: asParams,
    // It goes through the server's `createMessage`, which is checked once it knows the request.
    requestSampling: async ([params, options]) => [
      params,
      { relatedRequestId: senders.id, ...Object(options) },
    ],
    log: async ([level, data, ...rest]) => [level, Object(await said({ data })).data, ...rest],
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
