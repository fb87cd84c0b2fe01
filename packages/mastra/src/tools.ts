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

/**
 * The key that marks a tool as guarded. Mastra copies this hook into the built tool, so the mark holds for both
 * forms.
 */
const markOf = (tool: AnyTool): object => tool.onInputAvailable ?? tool;

/** Carries arguments that failed the schema into `execute`, which validates them again with their tokens revealed. */
const REFUSED = Symbol("refused");

const ANY_PAYLOAD = toStandardSchema({ type: "object" });

/** What differs between guarding a tool as it was defined and as Mastra built it. */
interface Form {
  /** The fields to replace in the tool, other than its hooks. */
  readonly changes: object;
  read(input: unknown): Pick<Call, "input" | "validate">;
  /** The input that makes the tool's `execute` run with `args`. */
  inputFor(args: unknown, parsed: unknown, written: unknown): unknown;
}

/** For a tool as it was defined: Mastra validates the input before our `execute`, and not again afterwards. */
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
      // Inherit from the schema, because Mastra adapts Zod schemas to each provider and must still recognise one.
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

/** For a built tool: its own `execute` runs the schema, so it needs an input that parses to the checked arguments. */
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

/** The name that the model sees. Like Mastra, this replaces characters that providers refuse, and cuts it to 63. */
const nameForModel = (key: string): string =>
  key
    .replace(/[^\w-]/g, "_")
    .replace(/^(?![a-z_])/i, "_")
    .slice(0, 63);

/** Guards the tools that are not guarded yet, and registers every tool's name with the session. */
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
