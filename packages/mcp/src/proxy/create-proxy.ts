import { GuardrailError, type Runner, type Stage } from "@baluster/core";
import { guardRun } from "@baluster/core/adapter";
import { forClient, INTERNAL_ERROR, protocolError } from "../protocol.js";
import { answerClient, type Forward } from "./client-requests.js";
import type { McpProxy, ProxyOptions } from "./options.js";
import { CANCELLED, type Call, type Id, isId, Peer, type Request } from "./peer.js";
import { checkServerCall } from "./server-calls.js";
import { type Session, shownMethod } from "./session.js";
import { Tools } from "./tools.js";

const WITHOUT_TEXT = /^notifications\/(initialized|cancelled|roots\/list_changed)$/;

/** An error without a code is not the server's, so no guard has read its message. */
function shownError(error: unknown): unknown {
  if (GuardrailError.is(error)) return forClient(error);
  return typeof Object(error).code === "number"
    ? error
    : protocolError(INTERNAL_ERROR, "[baluster] the message could not be checked");
}

/** Keeps a promise in a set until it settles. */
function track(set: Set<Promise<unknown>>, work: Promise<unknown>): void {
  set.add(work);
  void work.finally(() => set.delete(work));
}

/**
 * Guards a server that you cannot change, by standing between it and its client. It takes and gives messages as JSON
 * text, so it needs no SDK. `baluster mcp` runs it over stdio.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { createProxy } from "@baluster/mcp/proxy";
 * import { pii } from "@baluster/pii";
 *
 * const proxy = createProxy(createRunner({ guards: [pii()] }), {
 *   toClient: (json) => console.log("to the client:", json),
 *   toServer: (json) => console.log("to the server:", json),
 * });
 * proxy.fromClient('{"jsonrpc":"2.0","id":1,"method":"tools/list"}');
 * ```
 */
export function createProxy<Deps = unknown>(runner: Runner<Deps>, options: ProxyOptions<Deps>): McpProxy {
  const { toClient, toServer, context = {}, hidesTool, textRunner = runner, ...adapterOptions } = options;
  const dropped = (stage: Stage, sender: string) => (what: string) => {
    const reason = `dropped from the ${sender}: ${what}`;
    runner.report({ guard: "proxy", stage, action: "block", reason, durationMs: 0 }, context);
  };
  const [droppedFromClient, droppedFromServer] = [
    dropped("toolCall", "client"),
    dropped("toolResult", "server"),
  ];
  const session: Session = {
    run: guardRun(runner, context, adapterOptions),
    textRun: guardRun(textRunner, context),
    client: new Peer(toClient, droppedFromClient),
    server: new Peer(toServer, droppedFromServer),
    store: runner.store,
    tools: new Tools(hidesTool),
  };
  const { client, server, textRun } = session;
  const clientRequests = new Map<Id, AbortController>();
  const serverRequests = new Map<Id, AbortController>();
  const unsent = new Set<Promise<unknown>>();
  const unanswered = new Set<Promise<unknown>>();
  /** The server's notifications and requests go out in order, and ahead of the results that came after them. */
  let serverCalls: Promise<unknown> = Promise.resolve();

  /** Answers a request, unless its sender cancels it first. */
  async function respond(
    sender: Peer,
    open: Map<Id, AbortController>,
    id: Id,
    answer: (signal: AbortSignal) => Promise<unknown>,
  ): Promise<void> {
    const controller = new AbortController();
    open.set(id, controller);
    try {
      const result = await answer(controller.signal);
      if (!controller.signal.aborted) sender.send({ id, result });
    } catch (error) {
      if (!controller.signal.aborted) sender.fail(id, shownError(error));
    } finally {
      open.delete(id);
    }
  }

  function cancel(open: Map<Id, AbortController>, { method, params }: Call): void {
    if (method === CANCELLED && isId(params?.requestId)) open.get(params.requestId)?.abort();
  }

  function onClientRequest(request: Request): void {
    let markSent = () => {};
    track(unsent, new Promise<void>((resolve) => (markSent = resolve)));
    const answered = respond(client, clientRequests, request.id, (signal) => {
      const forward: Forward = (params) => {
        markSent();
        return server.request({ ...request, params }, signal).finally(() => serverCalls);
      };
      return answerClient(session, request, signal, forward);
    });
    track(unanswered, answered.finally(markSent));
  }

  function onClientNotification(notification: Call): void {
    const { method, params } = notification;
    // A server might run a tool call that has no id, and no guard would have seen it.
    if (/^(tools|resources|prompts)\//i.test(method)) {
      droppedFromClient("a request without an id");
      return;
    }
    cancel(clientRequests, notification);
    if (params && !WITHOUT_TEXT.test(method))
      textRun.uninspected("toolCall", `the params of ${shownMethod(method)}`);
    server.send(notification);
  }

  function onServerRequest(request: Request): void {
    const checking = serverCalls.then(() => checkServerCall(session, request));
    void respond(server, serverRequests, request.id, async (signal) => {
      const result = await client.request(await checking, signal);
      if (request.method !== "ping") textRun.uninspected("toolCall", "a client's answer to the server");
      return result;
    });
    serverCalls = checking.catch(() => {});
  }

  function onServerNotification(notification: Call): void {
    cancel(serverRequests, notification);
    serverCalls = serverCalls
      .then(async () => client.send(await checkServerCall(session, notification)))
      .catch(() => droppedFromServer(`a notification (${shownMethod(notification.method)})`));
  }

  return {
    fromClient(json) {
      for (const call of client.read(json))
        call.id === undefined ? onClientNotification(call) : onClientRequest(call as Request);
    },
    fromServer(json) {
      for (const call of server.read(json))
        call.id === undefined ? onServerNotification(call) : onServerRequest(call as Request);
    },
    async clientClosed() {
      client.close("the client has gone");
      await Promise.all(unsent);
    },
    async serverClosed(reason) {
      server.close(reason);
      // A call that waits for approval can no longer run, so it must stop waiting.
      client.close(reason);
      await Promise.all([...unanswered, serverCalls]);
    },
  };
}
