// Providers repeat a reply's text in later events and in metadata, and cite it by offsets.
import { isObject } from "../../contract/values.js";
import { asJson } from "../../state/call-identity.js";
import { parseJson } from "../../text/json-text.js";
import type { Known } from "../clean.js";
import { holdsData, type Position } from "../structure.js";
import type { Side } from "./edits.js";

/** A text as the model wrote it and as it was released. */
export interface Shown {
  readonly written: string;
  readonly shown: string;
  move(offset: number, side: Side): number;
}

/** Several texts as the one that they make together. */
export function joined(texts: readonly Shown[]): Shown {
  return {
    written: texts.map(({ written }) => written).join(""),
    shown: texts.map(({ shown }) => shown).join(""),
    move(offset, side) {
      let [left, passed] = [offset, 0];
      for (const { written, shown, move } of texts) {
        if (left < written.length + Number(side === "end")) return passed + move(left, side);
        [left, passed] = [left - written.length, passed + shown.length];
      }
      return passed + left;
    },
  };
}

function sideOf({ key, owner }: Position): Side | undefined {
  if (key === "index") return /^file_(citation|path)$/.test(`${owner.type}`) ? "end" : undefined;
  return /^(start|end)(?:_index|Index)$/.exec(key)?.[1] as Side | undefined;
}

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const unitsIn = (text: string, bytes: number): number =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytesOf(text).subarray(0, bytes)).length;

/** Gemini's segments count bytes of UTF-8, and quote the text between their offsets. */
function inSegment({ written, shown, move }: Shown, value: unknown, position: Position): unknown {
  const { key, owner } = position;
  const side = sideOf(position);
  if (side && typeof value === "number")
    return bytesOf(shown.slice(0, move(unitsIn(written, value), side))).length;
  if (key !== "text") return undefined;
  const [start, end] = [
    unitsIn(written, Number(owner.startIndex ?? 0)),
    unitsIn(written, Number(owner.endIndex)),
  ];
  return value === written.slice(start, end)
    ? shown.slice(move(start, "start"), move(end, "end"))
    : undefined;
}

const jsonOf = (value: unknown): string => JSON.stringify(asJson([value]));
const parsed = (args: unknown): unknown => (typeof args === "string" ? parseJson(args) : args);

/** What has been released of a reply, so that a repeat of it needs no second check and cannot differ. */
export class Repeats {
  readonly #texts = new Map<string, Shown>();
  readonly #argumentTexts = new Map<string, string>();
  readonly #argumentValues = new Map<string, unknown>();

  addText(text: Shown): void {
    const changed = text.shown !== text.written;
    // Of two blocks alike, a match that spans blocks may touch only one.
    if (changed || !this.#texts.has(text.written)) this.#texts.set(text.written, text);
  }

  addArguments(written: unknown, shown: unknown): void {
    if (typeof written === "string" && typeof shown === "string") this.#argumentTexts.set(written, shown);
    const [before, after] = [parsed(written), parsed(shown)];
    if (isObject(before)) this.#argumentValues.set(jsonOf(before), after ?? {});
  }

  /**
   * `cited` gives the text that offsets refer to, unless a repeated one stands beside them. `own` is the
   * block that the value belongs to, which decides between blocks that were written alike.
   */
  known(cited: () => Shown, own?: Shown): Known {
    const repeated = (text: unknown) => (text === own?.written ? own : this.#texts.get(text as string));
    const known: Known = {
      within: (owner) => {
        const beside = repeated(owner.text ?? owner.content);
        return beside ? this.known(() => beside, own) : known;
      },
      replace: (value, position) => {
        const quoted = position.ownerKey === "segment" ? inSegment(cited(), value, position) : undefined;
        if (quoted !== undefined) return quoted;
        if (typeof value === "string") return repeated(value)?.shown ?? this.#argumentTexts.get(value);
        if (isObject(value)) return holdsData(position.key) ? this.#argumentsLike(value) : undefined;
        const side = typeof value === "number" && sideOf(position);
        if (!side) return undefined;
        const text = cited();
        return text.shown === text.written ? value : text.move(value, side);
      },
    };
    return known;
  }

  #argumentsLike(value: object): unknown {
    if (this.#argumentValues.size === 0) return undefined;
    const json = jsonOf(value);
    const shown = this.#argumentValues.get(json);
    return shown !== undefined && jsonOf(shown) === json ? value : shown;
  }
}
