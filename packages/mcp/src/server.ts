import { GuardrailError, type Store } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import { admit, withoutApproval } from "./approval.js";
import { guardAsides } from "./asides.js";
import { guardExchange } from "./exchange.js";
import { GUARDED_CALL } from "./guarded-call.js";
import { fitOutputSchema, fitsOwnSchema } from "./output-schema.js";
import { type Fields, forClient } from "./protocol.js";
import { checkSaid } from "./results.js";
import { callerOf, type HandlerContext, intercept, type SdkServer } from "./sdk-server.js";
import { guardServerSenders } from "./server-senders.js";
import { isListing, reportListing } from "./unread.js";

/** The handler's usual context, with checked senders and without the adapter's own state. */
function handlerContext(context: HandlerContext, senders: Fields, requestState: unknown): HandlerContext {
  const { mcpReq } = context;
  if (!mcpReq) return { ...context, ...senders };
  const inputResponses = withoutApproval(mcpReq.inputResponses);
  return { ...context, mcpReq: { ...mcpReq, ...senders, inputResponses, requestState: () => requestState } };
}

/** `owner` is the `McpServer` around `server`, or `server` itself. `runFor` gives each request its own context. */
export function guardServer(
  bound: GuardedRun,
  notes: GuardedRun,
  runFor: ((context: HandlerContext) => Promise<GuardedRun>) | undefined,
  store: Store,
  server: SdkServer,
  owner: object,
): void {
  const checks = guardServerSenders(bound, !!runFor, server);
  intercept(server, async (request, context, next) => {
    reportListing(notes, request.method);
    if (isListing(request.method)) return next(request, context);
    const given = (await runFor?.(context)) ?? bound;
    const run = given.with({
      conversationId: given.context.conversationId ?? context.sessionId,
      signal: (context.mcpReq ?? context).signal,
    });
    let raw: Fields | undefined;
    try {
      const checked = await guardExchange(request.method, {
        run,
        store,
        params: request.params ?? {},
        requestState: context.mcpReq?.requestState(),
        admit: (call) => admit(run, callerOf(server, context, run.context.signal), call),
        async send(call, params, requestState) {
          const { guarded, drained } = guardAsides(run, call, context.mcpReq ?? context);
          const id = context.mcpReq?.id ?? context.requestId;
          checks.set(id, (said) => checkSaid(run, call, said));
          try {
            const own = { ...handlerContext(context, guarded, requestState), [GUARDED_CALL]: call };
            raw = await next({ ...request, params }, own);
            return raw;
          } finally {
            await drained();
            checks.delete(id);
          }
        },
      });
      return await fitOutputSchema(raw, checked, (value) =>
        fitsOwnSchema(owner, request.params?.name, value),
      );
    } catch (error) {
      throw GuardrailError.is(error) && error.userMessage ? forClient(error) : error;
    }
  });
}
