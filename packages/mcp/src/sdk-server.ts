// Where the two majors of the SDK differ on a server.
import type { Caller } from "./approval.js";
import { CLIENT_CAPABILITIES, type Fields, GUARDED_METHODS, STATELESS_REVISION } from "./protocol.js";
import { LISTINGS } from "./unread.js";

const INTERCEPTED = [...GUARDED_METHODS, ...Object.values(LISTINGS)];

export interface Request {
  readonly method: string;
  readonly params?: Fields;
}

/** A handler's second argument. Version 2 keeps in `mcpReq` what version 1 has at the top. */
export interface HandlerContext extends Fields {
  readonly sessionId?: string;
  readonly signal?: AbortSignal;
  readonly requestId?: string | number;
  readonly mcpReq?: Fields & {
    readonly id: string | number;
    readonly signal: AbortSignal;
    readonly envelope?: Fields;
    readonly inputResponses?: Fields;
    requestState(): unknown;
  };
}

export type Handler = (request: Request, context: HandlerContext) => Promise<Fields>;
export type Middleware = (request: Request, context: HandlerContext, next: Handler) => Promise<Fields>;

export interface SdkServer {
  use?(method: string, middleware: Middleware): () => void;
  readonly _requestHandlers?: Map<string, Handler>;
  readonly fallbackRequestHandler?: Handler;
  getNegotiatedProtocolVersion?(): string | undefined;
  getClientCapabilities(): Fields | undefined;
  readonly transport?: { readonly sessionId?: string };
  elicitInput(params: object, options: object): Promise<unknown>;
}

/** Marks, in a request's options, the form with which the adapter asks for approval. */
export const OWN_QUESTION = Symbol("own question");

export function callerOf(
  server: SdkServer,
  context: HandlerContext,
  signal: AbortSignal | undefined,
): Caller {
  const { mcpReq } = context;
  const asksInResults = (server.getNegotiatedProtocolVersion?.() ?? "") >= STATELESS_REVISION;
  const relatedRequestId = mcpReq?.id ?? context.requestId;
  return {
    asksInResults,
    capabilities: asksInResults ? mcpReq?.envelope?.[CLIENT_CAPABILITIES] : server.getClientCapabilities(),
    inputResponses: mcpReq?.inputResponses,
    elicit: (params, timeout) =>
      server.elicitInput(params, { relatedRequestId, [OWN_QUESTION]: true, signal, timeout }),
  };
}

/** Keeps the guards next to the handler, so that no middleware added later changes a checked call. */
function useInnermost(server: SdkServer, use: NonNullable<SdkServer["use"]>, guards: Middleware): void {
  const install = () => INTERCEPTED.map((method) => use(method, guards));
  let removers = install();
  server.use = (method, middleware) => {
    const remove = use(method, middleware);
    for (const removeGuards of removers) removeGuards();
    removers = install();
    return remove;
  };
}

/** Version 1 has no middleware. It looks each request's handler up, which covers those set later too. */
function wrapLookUp(server: SdkServer, handlers: Map<string, Handler>, guards: Middleware): void {
  const get = handlers.get.bind(handlers);
  handlers.get = (method) => {
    const next = get(method) ?? server.fallbackRequestHandler;
    if (!next || !INTERCEPTED.includes(method)) return get(method);
    return (request, context) => guards(request, context, next);
  };
}

export function intercept(server: SdkServer, guards: Middleware): void {
  if (server.use) useInnermost(server, server.use.bind(server), guards);
  else if (server._requestHandlers instanceof Map) wrapLookUp(server, server._requestHandlers, guards);
  else throw new TypeError("[baluster] withGuards does not know this version of the MCP SDK");
}
