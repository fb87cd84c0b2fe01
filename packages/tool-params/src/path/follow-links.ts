/// <reference types="node" />
import { readlink } from "node:fs/promises";
import { dirname, join, parse, sep } from "node:path";

// As in Linux, which also refuses a path with more.
export const MAX_LINKS = 40;
/** Each is a round trip to the file system, and no real path needs nearly this many. */
export const MAX_LOOKUPS = 256;
const ABSENT = ["ENOENT", "ENOTDIR"];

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
  let [links, lookups] = [0, 0];
  // The steps below a name that does not exist. None of them can be a link, so they are not looked up.
  let absent: string[] | undefined;
  for (let step = pending.pop(); step !== undefined; step = pending.pop()) {
    if (step === "" || step === ".") continue;
    if (absent && (step !== ".." || absent.length > 0)) {
      if (step === "..") absent.pop();
      else absent.push(step);
      continue;
    }
    absent = undefined;
    reached = join(reached, step);
    if (step === "..") continue;
    if (++lookups > MAX_LOOKUPS) return undefined;
    let target: string;
    try {
      target = await readlink(reached);
    } catch (error) {
      const { code } = error as { code: string };
      if (ABSENT.includes(code)) absent = [];
      else if (code !== "EINVAL") return undefined;
      continue;
    }
    // U+FFFD stands for bytes that are not UTF-8, which would be looked up under the wrong name.
    if (++links > MAX_LINKS || target.includes("\uFFFD")) return undefined;
    onLink?.(join(reached, pending.toReversed().join(sep)));
    reached = parse(target).root || dirname(reached);
    pending.push(...stepsOf(target).reverse());
  }
  return absent ? join(reached, absent.join(sep)) : reached;
}
