import { GuardrailError, type Store, type ToolCall } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import { checkDescriptions, instructionsChecker } from "./descriptions.js";
import { type Admission, admission, guardExchange } from "./exchange.js";
import { CALL_TOOL, type Fields, GUARDED_METHODS, isFields } from "./protocol.js";
import { isListing, LISTINGS, reportListing, reportSent } from "./unread.js";

type Method = (...args: unknown[]) => Promise<Fields>;

const HELPERS = { callTool: CALL_TOOL, readResource: "resources/read", getPrompt: "prompts/get" };

/** MCP gives a client no way to ask its own user, so a pending call throws, as it does in `wrapTool`. */
async function admit(run: GuardedRun, written: ToolCall): Promise<Admission> {
  const given = run.context.toolCallId;
  const call = { ...written, id: given ?? written.id };
  const verdict = await run.call(call, { mustHavePaused: given !== undefined && (await run.paused(given)) });
  if (verdict.action === "ask") throw verdict.error;
  return admission(run, call, verdict);
}

/** The options are the second or third argument, depending on the SDK and on whether a schema is given. */
const signalIn = (rest: unknown[]): AbortSignal | undefined =>
  rest.map((argument) => Object(argument).signal).find(Boolean);

function refuseStream(): never {
  const reason = "guards cannot inspect a call that streams as a task: use callTool";
  throw new GuardrailError({ code: "failure", stage: "toolCall", reason });
}

/** A view of the client, so that one connection can serve many contexts. */
export function guardClient<Client extends object>(
  bound: GuardedRun,
  notes: GuardedRun,
  store: Store,
  client: Client,
  checksDescriptions: boolean,
): Client {
  const own = (name: string): Method => (Reflect.get(client, name) as Method).bind(client);

  function guarded(
    method: string,
    params: Fields,
    rest: unknown[],
    send: (params: Fields) => Promise<Fields>,
  ) {
    reportSent(notes, method, params);
    const run = bound.with({ signal: signalIn(rest) });
    return guardExchange(method, {
      run,
      store,
      params,
      requestState: params.requestState,
      admit: (call) => admit(run, call),
      send: (_call, { requestState: _ticket, ...checked }, requestState) =>
        send(requestState === undefined ? checked : { ...checked, requestState }),
    });
  }

  const instructions = checksDescriptions ? instructionsChecker(notes, client) : undefined;

  async function listed(method: string, send: () => Promise<Fields>): Promise<Fields> {
    if (!instructions) {
      reportListing(notes, method);
      return send();
    }
    const listing = await send();
    await instructions.check();
    return checkDescriptions(notes, method, listing);
  }

  const methods: Fields = {
    async request(request: { method: string; params?: Fields }, ...rest: unknown[]) {
      if (isListing(request.method)) return listed(request.method, () => own("request")(request, ...rest));
      if (!GUARDED_METHODS.includes(request.method)) return own("request")(request, ...rest);
      return guarded(request.method, request.params ?? {}, rest, (params) =>
        own("request")({ ...request, params }, ...rest),
      );
    },
  };
  for (const [name, method] of Object.entries(HELPERS)) {
    methods[name] = async (params: Fields = {}, ...rest: unknown[]) =>
      guarded(method, params, rest, (checked) => own(name)(checked, ...rest));
  }
  for (const [name, method] of Object.entries(LISTINGS)) {
    methods[name] = (...args: unknown[]) => listed(method, () => own(name)(...args));
  }
  if (instructions) {
    methods.getInstructions = instructions.get;
    if ("discover" in client) {
      methods.discover = (...args: unknown[]) => listed("server/discover", () => own("discover")(...args));
      methods.getDiscoverResult = () => {
        const found: unknown = own("getDiscoverResult")();
        return isFields(found) && found.instructions ? { ...found, instructions: instructions.get() } : found;
      };
    }
    methods.connect = async (...args: unknown[]) => {
      await own("connect")(...args);
      await instructions.check();
    };
  }
  const { tasks } = Object(Reflect.get(client, "experimental"));
  if (tasks) {
    const refused = { value: refuseStream };
    methods.experimental = {
      tasks: Object.create(tasks, { callToolStream: refused, requestStream: refused }),
    };
  }

  return new Proxy(client, {
    get(_, key) {
      if (Object.hasOwn(methods, key)) return methods[key as string];
      const value: unknown = Reflect.get(client, key);
      // Inherited methods run on the client itself, whose own calls must not be checked a second time.
      const isMethod = typeof value === "function" && key !== "constructor" && !Object.hasOwn(client, key);
      return isMethod ? value.bind(client) : value;
    },
  });
}
