/// <reference types="node" />
import { readlink } from "node:fs/promises";
import { dirname, join, parse, sep } from "node:path";

// As in Linux, which also refuses a path with more.
const MAX_LINKS = 40;
const NOT_A_LINK = ["EINVAL", "ENOENT", "ENOTDIR"];

const stepsOf = (path: string): string[] =>
  path.slice(parse(path).root.length).split(sep === "/" ? "/" : /[\\/]/);

/**
 * Where an absolute path leads, step by step as the system would follow it. Unlike `realpath`, this goes on
 * past what does not exist yet, so it also knows where a write through a dangling link would land.
 * Undefined if it cannot tell. `onLink` gets the whole path as it reads at each link on the way.
 */
export async function followLinks(
  path: string,
  onLink?: (alias: string) => void,
): Promise<string | undefined> {
  const pending = stepsOf(path).reverse();
  let reached = parse(path).root;
  let links = 0;
  for (let step = pending.pop(); step !== undefined; step = pending.pop()) {
    if (step === "" || step === ".") continue;
    reached = join(reached, step);
    if (step === "..") continue;
    let target: string;
    try {
      target = await readlink(reached);
    } catch (error) {
      if (NOT_A_LINK.includes((error as { code: string }).code)) continue;
      return undefined;
    }
    // U+FFFD stands for bytes that are not UTF-8, which would be looked up under the wrong name.
    if (++links > MAX_LINKS || target.includes("\uFFFD")) return undefined;
    onLink?.(join(reached, pending.toReversed().join(sep)));
    reached = parse(target).root || dirname(reached);
    pending.push(...stepsOf(target).reverse());
  }
  return reached;
}
