// When a provider runs a tool itself, the only sign may be a call, a special item or a citation, with no result.
import { isObject } from "../../contract/values.js";
import { ENTER, mapFields } from "../map-fields.js";
import type { ResultVerdict } from "../results.js";
import type { Scope } from "../scope.js";
import type { Fields } from "../structure.js";
import type { CallEvent, ResultEvent } from "./events.js";
import { providerResult } from "./reply-calls.js";

/** The types of such calls, as OpenAI and Anthropic name them. The Agents SDK and LangChain use the same names. */
const CALL =
  /^(((web|file)_search|code_interpreter|image_generation|mcp|hosted_tool|server_tool)_call|(server|mcp)_tool_use)$/;
const RESULT = /^(\w+_tool_result|server_tool_call_result|codeExecutionResult)$/;
/** The types of citations that come from a tool. Citations of a document that the application sent are left out. */
const CITATION = /^((url|file|container_file)_citation|web_search_result_location|source)$/;
const SOURCE_LIST = /^(search_results|groundingChunks)$/;

/** A reply's citations belong to no call, and count as one result. */
const CITED = { id: "", name: "citations" };

const firstText = (...values: unknown[]) =>
  values.find((value): value is string => typeof value === "string");

function isCitation(item: unknown, key: string): boolean {
  if (typeof item === "string") return key === "citations" && /^https?:/.test(item);
  if (!isObject(item) || Array.isArray(item)) return false;
  return SOURCE_LIST.test(key) || CITATION.test(typeOf(item)) || (item.type === "citation" && !!item.url);
}

const typeOf = ({ type }: Fields): string => firstText(type) ?? "";

const isToolItem = (item: unknown): item is Fields =>
  isObject(item) &&
  (CALL.test(typeOf(item)) || RESULT.test(typeOf(item))) &&
  Object(item.providerData).type !== "mcp_approval_request";

const idOf = (item: Fields): string =>
  firstText(item.tool_use_id, item.toolCallId, item.id, item.type) as string;

const hasFailed = (item: unknown): boolean =>
  isObject(item) &&
  (!!(item.is_error || item.error) || item.status === "failed" || typeOf(item).endsWith("_error"));

/** Rewrites each item in a value that shows that the provider ran a tool. `id` is that of its call. */
function mapTraces(value: unknown, keep: readonly string[], map: (item: unknown, id: string) => unknown) {
  return mapFields(value, {
    value(item, { key }) {
      if (keep.includes(key)) return item;
      if (isToolItem(item)) return map(item, idOf(item));
      return isCitation(item, key) ? map(item, CITED.id) : ENTER;
    },
  });
}

/** Makes sure that result guards see every tool that the provider ran for one reply. */
export class ProviderTools {
  readonly #scope: Scope;
  readonly #calls = new Map<string, { readonly name: string; readonly args: unknown }>();
  /** By call id, the latest item that tells of it. */
  readonly #items = new Map<string, Fields>();
  readonly #citations = new Map<string, unknown>();
  readonly #checked = new Set<string>();
  readonly #withheld = new Set<string>();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  noteCall({ call: { id, name, args } }: CallEvent): void {
    this.#calls.set(id, { name, args });
  }

  noteFields(value: unknown, keep: readonly string[] = []): void {
    mapTraces(value, keep, (item, id) => {
      if (!isToolItem(item)) this.#citations.set(JSON.stringify(item), item);
      else {
        const name = (firstText(item.name) ?? typeOf(item)).replace(/_(call|tool_result)$/, "");
        if (!this.#calls.has(id)) this.#calls.set(id, { name, args: item.input ?? item.arguments });
        this.#items.set(id, item);
      }
      return item;
    });
  }

  check({ call, value, isError }: Omit<ResultEvent, "type" | "write">): Promise<ResultVerdict> {
    this.#checked.add(call.id);
    const { args } = this.#calls.get(call.id) ?? {};
    return providerResult(this.#scope, call, value, { args, isError: isError || hasFailed(value) });
  }

  /** For each tool that had no "result" event, checks its item or citations as the result. */
  async checkRest(): Promise<void> {
    for (const [id, { name }] of this.#calls) {
      if (this.#checked.has(id)) continue;
      const item = this.#items.get(id);
      const verdict = await this.check({
        call: { id, name },
        value: item ?? "",
        isError: hasFailed(item?.content),
      });
      if (verdict.action === "withhold") this.#withheld.add(id);
    }
    if (this.#checked.size > 0 || this.#citations.size === 0) return;
    const verdict = await this.check({ call: CITED, value: [...this.#citations.values()] });
    if (verdict.action === "withhold") this.#withheld.add(CITED.id);
  }

  /** The value, with `empty` applied to each item that `checkRest` has withheld. */
  async withoutWithheld(
    value: unknown,
    keep: readonly string[] | undefined,
    empty: (item: unknown) => Promise<unknown>,
  ): Promise<unknown> {
    if (this.#withheld.size === 0) return value;
    const emptied = new Map<unknown, unknown>();
    mapTraces(value, keep ?? [], (item, id) => this.#withheld.has(id) && emptied.set(item, item));
    for (const item of emptied.keys()) emptied.set(item, await empty(item));
    return mapTraces(value, keep ?? [], (item) => emptied.get(item) ?? item);
  }
}
