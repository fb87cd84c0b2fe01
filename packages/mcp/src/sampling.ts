// `createMessage` sends a prompt to the client's model, and not through a handler's context.
import type { GuardedRun } from "@baluster/core/adapter";
import type { SdkServer } from "./sdk-server.js";

type Check = (params: unknown) => Promise<unknown>;

/**
 * Gives the checks of the requests in progress, by id, for the caller to keep up. A prompt that names none of
 * them has no context to be checked in.
 */
export function guardSampling(unbound: GuardedRun, server: SdkServer): Map<unknown, Check> {
  const checks = new Map<unknown, Check>();
  const createMessage = server.createMessage.bind(server);
  server.createMessage = async (params, options) => {
    const check = checks.get(options?.relatedRequestId);
    if (!check) unbound.uninspected("toolResult", "a sampling request that has no relatedRequestId");
    return createMessage(check ? await check(params) : params, options);
  };
  return checks;
}
