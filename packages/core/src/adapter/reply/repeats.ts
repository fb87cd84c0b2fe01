// Providers repeat a reply's text in later events and in metadata, and cite it by offsets.

import { asJson } from "../../approvals/as-json.js";
import { isObject } from "../../contract/values.js";
import { parseJson } from "../../text/json-text.js";
import type { Known } from "../clean.js";
import { holdsData, type Position } from "../structure.js";
import type { Shown } from "./block.js";
import type { Side } from "./edits.js";
import { Segments } from "./segments.js";

function sideOf({ key, owner }: Position): Side | undefined {
  if (key === "index") return /^file_(citation|path)$/.test(`${owner.type}`) ? "end" : undefined;
  return /^(start|end)(?:_index|Index)$/.exec(key)?.[1] as Side | undefined;
}

const jsonOf = (value: unknown): string => JSON.stringify(asJson([value]));
const parsed = (args: unknown): unknown => (typeof args === "string" ? parseJson(args) : args);

/** What has been released of a reply, so that a repeat of it needs no second check and cannot differ. */
export class Repeats {
  readonly #texts = new Map<string, Shown>();
  readonly #argumentTexts = new Map<string, string>();
  readonly #argumentValues = new Map<string, unknown>();
  readonly #answers: Shown[] = [];

  /** The answer is still growing, so repeats are compared with it instead of being looked up in a map. */
  addAnswer(answer: Shown): void {
    this.#answers.push(answer);
  }

  addText(text: Shown): void {
    const changed = text.shown !== text.written;
    // Two blocks with the same text can be released differently, if a match spans blocks. Prefer the changed one.
    if (changed || !this.#texts.has(text.written)) this.#texts.set(text.written, text);
  }

  addArguments(written: unknown, shown: unknown): void {
    if (typeof written === "string" && typeof shown === "string") this.#argumentTexts.set(written, shown);
    const [before, after] = [parsed(written), parsed(shown)];
    if (isObject(before)) this.#argumentValues.set(jsonOf(before), after ?? {});
  }

  /**
   * Offsets refer to `cited`, unless a repeated text stands beside them. If several blocks have the same
   * text, a repeat is taken to be of `cited`.
   */
  known(cited: Shown, segments = new Segments()): Known {
    const known: Known = {
      within: (owner) => {
        const beside = this.#repeated(owner.text ?? owner.content, cited);
        return beside ? this.known(beside, segments) : known;
      },
      replace: (value, position) => {
        const { owner, ownerKey } = position;
        if (isObject(value)) return holdsData(value, position) ? this.#argumentsLike(value) : undefined;
        if (typeof value === "number") {
          const side = sideOf(position);
          return (
            side && (ownerKey === "segment" ? segments.move(cited, value, side) : cited.move(value, side))
          );
        }
        if (typeof value !== "string") return undefined;
        const quoted =
          ownerKey === "segment"
            ? segments.quote(cited, value, Number(owner.startIndex ?? 0), Number(owner.endIndex))
            : undefined;
        return quoted ?? this.#repeated(value, cited)?.shown ?? this.#argumentTexts.get(value);
      },
    };
    return known;
  }

  #repeated(text: unknown, cited: Shown): Shown | undefined {
    if (typeof text !== "string" || text === "") return undefined;
    const block = this.#texts.get(text);
    if (block && text === cited.written) return cited;
    return block ?? this.#answers.find(({ written }) => written === text);
  }

  #argumentsLike(value: object): unknown {
    if (this.#argumentValues.size === 0) return undefined;
    const json = jsonOf(value);
    const shown = this.#argumentValues.get(json);
    return shown !== undefined && jsonOf(shown) === json ? value : shown;
  }
}
