// What is sent through the server itself, and not through a handler's context.
import { GuardrailError } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import { checkSaid } from "./results.js";
import { OWN_QUESTION, type SdkServer } from "./sdk-server.js";

type Check = (params: unknown) => Promise<unknown>;
type Options = { readonly relatedRequestId?: unknown; readonly [OWN_QUESTION]?: true } | undefined;
type Sender = (params: unknown, options?: Options) => Promise<unknown>;

/**
 * Guards the server's own senders. Gives a map in which the caller keeps a check for each request in progress, by
 * its id. A message that belongs to no request is checked in `bound`'s context. With `perRequest` there is no such
 * context, so it is reported as uninspected.
 */
export function guardServerSenders(bound: GuardedRun, perRequest: boolean, server: SdkServer) {
  const checks = new Map<unknown, Check>();

  const reporting =
    (what: string): Check =>
    async (params) => {
      bound.uninspected("toolResult", what);
      return params;
    };
  const outsideRequest = (method: string): Check =>
    perRequest
      ? reporting(`${method} outside a request, which has no context`)
      : (params) => {
          const run = bound.with({
            conversationId: bound.context.conversationId ?? server.transport?.sessionId,
          });
          return checkSaid(run, { id: crypto.randomUUID(), name: method }, params);
        };

  function guard(name: string, unrelated: Check, onError?: (error: unknown) => void): void {
    const send: Sender = Reflect.get(server, name).bind(server);
    Reflect.set(server, name, async (params: unknown, options: Options) => {
      if (options?.[OWN_QUESTION]) return send(params, options);
      const check = checks.get(options?.relatedRequestId) ?? unrelated;
      return check(params).then((checked) => send(checked, options), onError);
    });
  }

  guard("createMessage", reporting("a sampling request that has no relatedRequestId"));
  // In version 2 every form passes here, also one that the SDK takes from a result for an older client.
  guard(
    "_sendElicitationLeg" in server ? "_sendElicitationLeg" : "elicitInput",
    outsideRequest("elicitation/create"),
  );
  guard("sendLoggingMessage", outsideRequest("notifications/message"), (error) => {
    if (!GuardrailError.is(error)) throw error;
  });
  return checks;
}
