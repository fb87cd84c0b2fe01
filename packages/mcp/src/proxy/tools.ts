import type { ToolCall } from "@baluster/core";
import { Recent } from "@baluster/core/adapter";
import { Validator } from "@cfworker/json-schema";
import { writeJson } from "../exact-json.js";
import { type Fields, isFields } from "../protocol.js";
import type { ProxyOptions } from "./options.js";

/** What the proxy remembers of the server's tools. */
export class Tools {
  readonly #hides: ProxyOptions["hidesTool"];
  readonly #outputSchemas = new Map<unknown, unknown>();
  /** The call that started each task, so that guards see a task's result as that tool's. */
  readonly callsByTask = new Recent<string, ToolCall>();

  constructor(hides: ProxyOptions["hidesTool"]) {
    this.#hides = hides;
  }

  /** Gives a page of `tools/list` without the hidden tools. */
  async listed(listing: Fields): Promise<Fields> {
    const tools: Fields[] = [];
    for (const tool of Array.isArray(listing.tools) ? listing.tools.filter(isFields) : []) {
      if (await this.#hides?.(`${tool.name}`)) continue;
      this.#outputSchemas.set(tool.name, tool.outputSchema);
      tools.push(tool);
    }
    return { ...listing, tools };
  }

  /** Whether a client will accept this structured content from the tool. */
  fitsOutput(name: unknown, value: unknown): boolean {
    const schema = this.#outputSchemas.get(name);
    if (!isFields(schema)) return true;
    // The validator marks the schema that it is given, and knows no bigint.
    const plain = (json: unknown) => JSON.parse(writeJson(json));
    try {
      return value !== undefined && new Validator(plain(schema), "2020-12").validate(plain(value)).valid;
    } catch {
      // The client may still be able to read the schema.
      return true;
    }
  }
}
