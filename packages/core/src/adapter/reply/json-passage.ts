import { GuardrailError } from "../../contract/error.js";
import { isObject } from "../../contract/values.js";
import { DEFAULT_LIMITS, tooLong } from "../../runner/limits.js";
import { parseJson } from "../../text/json-text.js";
import { checkReply } from "../replies.js";
import { type Scope, withContext } from "../scope.js";
import { diff, OffsetMap, type Side } from "./edits.js";
import { type Ending, Passage, ProsePassage } from "./passage.js";

const isJson = (text: string): boolean => isObject(parseJson(text));

/** Each JSON value stands alone, and the prose between two of them stays together. */
function groupsOf(blocks: string[]): string[][] {
  if (isJson(blocks.join(""))) return [[blocks.join("")]];
  const groups: string[][] = [];
  let inProse = false;
  for (const block of blocks) {
    const isProse = !isJson(block);
    if (isProse && inProse) groups.at(-1)?.push(block);
    else groups.push([block]);
    inProse = isProse;
  }
  return groups;
}

async function checkGroup(scope: Scope, blocks: readonly string[]): Promise<string[]> {
  if (blocks.length === 1) return [await checkReply(scope, blocks.join(""), "json")];
  const prose = new ProsePassage(scope);
  const ends: number[] = [];
  for (const block of blocks) {
    await prose.push(block, true);
    ends.push(prose.length);
  }
  await prose.end({});
  return ends.map((end) => prose.take(end).text);
}

/** Structured output. It is held until it ends, as guards read the parsed value. */
export class JsonPassage extends Passage {
  readonly #scope: Scope;
  readonly #offsets = new OffsetMap();

  constructor(scope: Scope) {
    super();
    this.#scope = scope;
  }

  move(offset: number, side: Side): number | undefined {
    return this.ended ? this.#offsets.move(offset, side) : undefined;
  }

  cancel(): void {
    this.written = "";
  }

  protected async read(): Promise<void> {
    if (this.length <= DEFAULT_LIMITS.maxCharacters) return;
    throw new GuardrailError({ guard: "limits", stage: "output", reason: tooLong(DEFAULT_LIMITS) });
  }

  protected async finish({ final, usage }: Ending): Promise<void> {
    const starts = [0, ...this.boundaries];
    const groups = groupsOf(starts.map((start, at) => this.written.slice(start, starts[at + 1])));
    let offset = 0;
    for (const blocks of groups) {
      const scope = withContext(this.#scope, { usage, final: final && blocks === groups.at(-1) });
      for (const [at, shown] of (await checkGroup(scope, blocks)).entries()) {
        const written = blocks[at] ?? "";
        for (const edit of diff(written, shown, offset)) this.#offsets.add(edit);
        offset += written.length;
        this.released += shown;
      }
    }
  }
}
