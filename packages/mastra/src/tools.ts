import { toStandardSchema } from "@mastra/core/schema";
import { isProviderTool, validateToolInput } from "@mastra/core/tools";
import { beforeApproval, type Call, type CallInfo, execute, type Validate } from "./calls.js";
import { guardedBy } from "./model.js";
import type { Session } from "./session.js";

type ExecuteOptions = CallInfo & { readonly agent?: CallInfo; readonly abortSignal?: AbortSignal };

/** A tool as its author defined it, or as Mastra built it for one request. Only the built one has `validateInput`. */
interface AnyTool {
  readonly inputSchema?: unknown;
  readonly parameters?: unknown;
  readonly suspendSchema?: unknown;
  readonly hasSuspendSchema?: boolean;
  readonly validateInput?: Validate;
  readonly execute?: (input: unknown, options?: ExecuteOptions) => unknown;
  readonly beforeApproval?: (input: unknown, about: { toolCallId: string }, ...more: unknown[]) => unknown;
  readonly onInputAvailable?: (about: unknown) => unknown;
}

/** Mastra copies this hook into the tool that it builds, so it marks a guarded tool in both forms. */
const markOf = (tool: AnyTool): object => tool.onInputAvailable ?? tool;

/** Holds the arguments that a schema refused, until guards have tried them with their tokens revealed. */
const REFUSED = Symbol("refused");

const ANY_PAYLOAD = toStandardSchema({ type: "object" });

interface Form {
  /** What to replace in the tool, beside its hooks. */
  readonly changes: object;
  read(input: unknown): Pick<Call, "input" | "validate">;
  /** What to give the tool's `execute`, for it to run with `args`. */
  inputFor(args: unknown, parsed: unknown, written: unknown): unknown;
}

/** Mastra runs the schema before `execute`, and not again after it. */
function definedForm(tool: AnyTool, name: string): Form {
  const field = tool.parameters ? "parameters" : "inputSchema";
  const given = tool[field];
  const lazy = typeof given === "function" && !("~standard" in given);
  const schema = given ? toStandardSchema(lazy ? given() : given) : undefined;
  const standard = schema?.["~standard"];
  function validate(input: unknown) {
    const result = standard?.validate(input);
    return result && "issues" in result && result.issues ? { value: { [REFUSED]: input } } : result;
  }
  return {
    changes: {
      // It inherits, as Mastra adapts a Zod schema to each provider.
      ...(schema && {
        [field]: Object.create(schema, { "~standard": { value: { ...standard, validate } } }),
      }),
      suspendSchema: tool.suspendSchema ?? ANY_PAYLOAD,
    },
    read: (input) =>
      input instanceof Object && REFUSED in input
        ? { input: input[REFUSED], validate: (args) => validateToolInput(schema, args, name) }
        : { input, validate: (data) => ({ data }) },
    inputFor: (args) => args,
  };
}

/** The schema runs inside `execute`, so it must make the checked arguments of what it is given. */
function builtForm(validate: Validate): Form {
  const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
  return {
    changes: { validateInput: (data: unknown) => ({ data }), hasSuspendSchema: true },
    read: (input) => ({ input, validate }),
    inputFor(args, parsed, written) {
      if (same(args, parsed)) return written;
      if (same(validate(args).data, args)) return args;
      throw new Error(
        "The tool did not run: its schema would change the arguments that guards have checked.",
      );
    },
  };
}

function guardTool(session: Session, name: string, tool: AnyTool): AnyTool {
  const form = tool.validateInput ? builtForm(tool.validateInput) : definedForm(tool, name);
  const hooks: Required<Pick<AnyTool, "execute" | "beforeApproval" | "onInputAvailable">> = {
    onInputAvailable: (about) => tool.onInputAvailable?.(about),
    async beforeApproval(input, about, ...more) {
      const checked = await beforeApproval({ session, name, ...form.read(input) }, about.toolCallId);
      return "args" in checked ? tool.beforeApproval?.(checked.args, about, ...more) : checked;
    },
    execute: (input, options) =>
      execute(
        { session, name, ...form.read(input) },
        options?.agent ?? options ?? {},
        options?.abortSignal,
        (args, parsed) => tool.execute?.(form.inputFor(args, parsed, input), options),
      ),
  };
  if (tool.suspendSchema || tool.hasSuspendSchema) session.suspending.add(name);
  guardedBy.set(markOf(hooks), session);
  return Object.assign(Object.create(Object.getPrototypeOf(tool)), tool, form.changes, hooks);
}

/** Mastra replaces what a provider would refuse in a tool's name. */
const nameForModel = (key: string): string =>
  key
    .replace(/[^\w-]/g, "_")
    .replace(/^(?![a-z_])/i, "_")
    .slice(0, 63);

/** Guards the tools that have no guards yet, and tells the session what the model may call. */
export function guardTools<Tools extends object>(session: Session, tools: Tools): Tools {
  const entries = Object.entries(tools).map(([key, tool]: [string, AnyTool | undefined]) => {
    const name = nameForModel(key);
    if (typeof tool !== "object" || !tool) return [key, tool];
    if (tool.execute) session.tools.set(name, "guarded");
    else if (!isProviderTool(tool as unknown)) session.tools.set(name, "caller");
    return [
      key,
      tool.execute && guardedBy.get(markOf(tool)) !== session ? guardTool(session, name, tool) : tool,
    ];
  });
  return Object.fromEntries(entries);
}
