import { anyCaseToolMatcher, argumentReader, toolMatcher } from "@baluster/core/toolkit";
import type { ToolFlowOptions, ToolRole } from "./options.js";

export interface Field {
  readonly path: string;
  readonly read: ReturnType<typeof argumentReader>;
}

export interface Effect {
  readonly kind: NonNullable<ToolRole["effect"]>;
  readonly destinations: readonly Field[];
  readonly targets: readonly Field[];
  readonly content: readonly Field[] | undefined;
}

/** All that the options say of one tool. */
export interface Tool {
  readonly listed: boolean;
  readonly untrusted: boolean;
  readonly trustFields: readonly Field[];
  readonly effects: readonly Effect[];
}

export const UNLISTED: Tool = { listed: false, untrusted: true, trustFields: [], effects: [] };

const fields = (paths: readonly string[] = []): Field[] =>
  paths.map((path) => ({ path, read: argumentReader(path) }));

function toolOf({ untrusted = false, trustFields, effect, destinations, targets, content }: ToolRole): Tool {
  const named = {
    destinations: fields(destinations),
    targets: fields(targets),
    content: content && fields(content),
  };
  const effects = effect ? [{ kind: effect, ...named }] : [];
  return { listed: true, untrusted, trustFields: fields(trustFields), effects };
}

/** Every effect counts, and a field vouches only if each untrusted entry says so. */
function strictest(entries: readonly Tool[]): Tool {
  const untrusted = entries.filter((entry) => entry.untrusted);
  const isAgreed = ({ path }: Field) =>
    untrusted.every(({ trustFields }) =>
      trustFields.some((field) => field.path === path || field.path === "*"),
    );
  return {
    listed: true,
    untrusted: untrusted.length > 0,
    trustFields: untrusted.flatMap(({ trustFields }) => trustFields).filter(isAgreed),
    effects: entries.flatMap(({ effects }) => effects),
  };
}

export type FindTool = (name: string) => Tool;

/** A tool's own entry stands alone. Without one, every glob that matches applies. */
export function toolFinder(roles: ToolFlowOptions["tools"]): FindTool {
  const byName = new Map(Object.entries(roles).map(([name, role]) => [name, toolOf(role)]));
  const globs = Array.from(byName, ([glob, tool]) => ({
    fits: toolMatcher(glob),
    fitsInAnyCase: anyCaseToolMatcher(glob),
    tool,
  }));
  return (name) => {
    const own = byName.get(name);
    if (own) return own;
    const exact = globs.filter(({ fits }) => fits(name)).map(({ tool }) => tool);
    if (exact.length === 0) return UNLISTED;
    // Some servers ignore case. So an entry for the name in another case restricts the tool too, and trusts no field.
    const others = globs.filter(({ fits, fitsInAnyCase }) => !fits(name) && fitsInAnyCase(name));
    return strictest([...exact, ...others.map(({ tool }) => ({ ...tool, trustFields: [] }))]);
  };
}
