import { distance } from "fastest-levenshtein";

const MOST_LISTED = 30;

const simplified = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");

/** The name that was probably meant, if any is close enough. */
export function nearest(written: string, names: readonly string[]): string | undefined {
  const given = simplified(written);
  const close = names.flatMap((name) => {
    const known = simplified(name);
    const edits = distance(given, known);
    const isPart =
      Math.min(given.length, known.length) > 2 && (given.includes(known) || known.includes(given));
    return name !== written && (isPart || edits <= Math.max(2, given.length / 3)) ? [{ name, edits }] : [];
  });
  return close.sort((a, b) => a.edits - b.edits)[0]?.name;
}

/** The end of a message about a wrong name: the nearest right one or, failing that, all of them. */
export function suggestion(written: string, names: readonly string[]): string {
  const meant = nearest(written, names);
  if (meant) return `. Did you mean "${meant}"?`;
  if (names.length === 0) return "";
  return `. Choose from ${names.slice(0, MOST_LISTED).join(", ")}${names.length > MOST_LISTED ? ", …" : ""}`;
}
