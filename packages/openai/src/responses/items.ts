// The items of a response's output, other than calls of the application's functions.
import type { GuardedRun } from "@baluster/core/adapter";
import { isCallItem } from "../tools/call.js";
import { type Exchange, type Fields, listOf, textOf, wordOf } from "../wire.js";

/** Calls of built-in tools that the application carries out or answers. */
const CLIENT_CALLS = new Set<unknown>([
  "computer_call",
  "local_shell_call",
  "apply_patch_call",
  "mcp_approval_request",
]);

/** Whether the model waits for an answer to this item, so that text beside it is not the final reply. */
export const awaitsAnswer = (item: Fields): boolean => isCallItem(item) || CLIENT_CALLS.has(item.type);

/** Each kind of text: the type of its part, the list that holds the part, and the part's field. */
export const TEXT_KINDS = {
  output_text: { part: "output_text", list: "content", field: "text" },
  refusal: { part: "refusal", list: "content", field: "refusal" },
  reasoning_text: { part: "reasoning_text", list: "content", field: "text" },
  reasoning_summary_text: { part: "summary_text", list: "summary", field: "text" },
} as const;

export type TextKind = keyof typeof TEXT_KINDS;

/** Gives the checked texts of one kind, by the place of each part in its list. */
export type TextCheck = (
  kind: TextKind,
  written: ReadonlyMap<number, string>,
) => Promise<ReadonlyMap<number, string>>;

export const hasText = ({ type }: Fields): boolean => type === "message" || type === "reasoning";

export const runFor = ({ run }: Exchange, kind: TextKind): GuardedRun =>
  kind.startsWith("reasoning") ? run.with({ final: false }) : run;

export const formatFor = ({ format }: Exchange, kind: TextKind) => (kind === "output_text" ? format : "text");

export const wholeTexts =
  (exchange: Exchange): TextCheck =>
  async (kind, written) => {
    const texts = await runFor(exchange, kind).replyParts([...written.values()], formatFor(exchange, kind));
    return new Map([...written.keys()].map((at, order) => [at, texts[order] ?? ""]));
  };

async function cleanAnnotations(run: GuardedRun, annotations: unknown): Promise<Fields[]> {
  const clean: Fields[] = [];
  for (const annotation of listOf(annotations)) {
    const { file_id: _file, container_id: _container, ...shown } = annotation;
    const checked = await run.display(shown);
    if (checked) clean.push({ ...annotation, ...checked });
  }
  return clean;
}

async function checkTextItem({ run }: Exchange, item: Fields, check: TextCheck): Promise<Fields> {
  const lists = { content: listOf(item.content), summary: listOf(item.summary) };
  const unread = new Set([...lists.content, ...lists.summary]);
  for (const [kind, { part: type, list, field }] of Object.entries(TEXT_KINDS)) {
    const parts = [...lists[list].entries()].filter(([, part]) => part.type === type);
    if (parts.length === 0) continue;
    const texts = await check(
      kind as TextKind,
      new Map(parts.map(([at, part]) => [at, textOf(part[field])])),
    );
    const changed = parts.some(([at, part]) => texts.get(at) !== part[field]);
    for (const [at, part] of parts) {
      unread.delete(part);
      const checked = { ...part, [field]: texts.get(at) ?? "" };
      // Log probabilities spell out the reply as the model wrote it.
      if (changed && part.logprobs) checked.logprobs = [];
      if (part.annotations) checked.annotations = await cleanAnnotations(run, part.annotations);
      lists[list][at] = checked;
    }
  }
  for (const { type } of unread) run.uninspected("output", `content of type ${wordOf(type)}`);
  return { ...item, ...Object.fromEntries(Object.entries(lists).filter(([list]) => item[list])) };
}

/** What names an item, as opposed to what it says. */
export function identityOf(item: Fields): Fields {
  const names = [
    "id",
    "type",
    "status",
    "call_id",
    "name",
    "server_label",
    "container_id",
    "encrypted_content",
  ];
  return Object.fromEntries(Object.entries(item).filter(([key]) => names.includes(key)));
}

/** The application must get such an item as it is: a changed command would be another command. */
export const passesUnread = (item: Fields): boolean =>
  CLIENT_CALLS.has(item.type) || item.type === "shell_call" || item.type === "image_generation_call";

export async function checkItem(
  exchange: Exchange,
  item: Fields,
  check = wholeTexts(exchange),
): Promise<Fields> {
  if (hasText(item)) return checkTextItem(exchange, item, check);
  if (isCallItem(item)) return item;
  if (passesUnread(item)) {
    exchange.run.uninspected("output", `an item of type ${wordOf(item.type)}`);
    return item;
  }
  // What a tool that the provider runs was asked, and what it found.
  const identity = identityOf(item);
  const said = Object.fromEntries(Object.entries(item).filter(([key]) => !(key in identity)));
  return { ...identity, ...(await exchange.run.display(said)) };
}
