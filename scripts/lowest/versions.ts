import semver from "semver";
import { Refusal } from "../lib/command.ts";

/** A version for each package, by name. */
export type Versions = Record<string, string>;

/** The lowest version of each alternative in a range, and of each major version in it up to `highest`. */
export function lowestVersions(range: string, highest: string): string[] {
  if (!semver.satisfies(highest, range))
    throw new Refusal(`The workspace tests ${highest}, which is outside ${range}.`);
  const majors = Array.from({ length: semver.major(highest) }, (_, at) => `${at + 1}.0.0`);
  const starts = range.split("||").map((part) => semver.minVersion(part)?.version ?? highest);
  return semver.sort(
    [...new Set([...starts, ...majors])].filter((version) => semver.satisfies(version, range)),
  );
}

/** The fewest installs that cover every lowest version of every peer, without those that the workspace already has. */
export function lowestInstalls(peers: Record<string, string>, installed: Versions): Versions[] {
  const lists = Object.entries(peers).map(([name, range]) => {
    const highest = installed[name];
    if (!highest) throw new Refusal(`The peer ${name} must be a devDependency too.`);
    return { name, highest, versions: lowestVersions(range, highest) };
  });
  const length = Math.max(...lists.map(({ versions }) => versions.length));
  return Array.from({ length }, (_, at) =>
    Object.fromEntries(lists.map(({ name, highest, versions }) => [name, versions[at] ?? highest])),
  ).filter((versions) => lists.some(({ name, highest }) => versions[name] !== highest));
}

/** The versions of other packages that go with these peers. `companions` is keyed by `peer@major`. */
export const companionsOf = (peers: Versions, companions: Record<string, Versions>): Versions =>
  Object.assign(
    {},
    ...Object.entries(peers).map(([name, version]) => companions[`${name}@${semver.major(version)}`]),
  );
