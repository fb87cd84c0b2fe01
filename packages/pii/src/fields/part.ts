import type { Finding, Place } from "@baluster/core";
import { fieldReader, type Naming, namingReader, shifted } from "@baluster/core/toolkit";
import { misuse, type PiiOptions } from "../options.js";
import { type Part, type PartStream, readPaced, readWhole, type Sieve } from "../search/part.js";
import { type Content, classify, FIELD_TYPES, isPart } from "./classify.js";
import { otherNamings } from "./renaming.js";
import { ANYTHING } from "./shapes.js";
import { meaningOf } from "./terms.js";
import { findInValue } from "./value.js";

type Fields = PiiOptions["fields"];

/** Text without one of these has no label, table or pair. */
const MAY_NAME = /[:：=>\r\n\t|│┃┆┊║([]|[,;]\S| {2}/;

/** The types that the option `fields` can give. */
export const fieldTypes = (fields: Fields): string[] =>
  fields ? [...FIELD_TYPES, ...Object.keys(fields === true ? {} : fields)] : [];

/** The user's own names, by their spelling with no case or separators. */
function ownNames(fields: Fields): Map<string, Content> {
  const contents = new Map<string, Content>();
  for (const [type, names] of Object.entries(typeof fields === "object" ? fields : {})) {
    for (const name of names) {
      const { spelling } = meaningOf(name);
      if (!spelling) throw misuse(`fields.${type}`, "a name needs a letter or a digit");
      contents.set(spelling, { type, shape: ANYTHING });
    }
  }
  return contents;
}

/** Finds the values that are personal because of the field, column or label that holds them. */
export function fieldPart(fields: Fields, sieve: Sieve): Part {
  const own = ownNames(fields);
  const ownContent = (name: string) => own.get(meaningOf(name).spelling);

  function isWanted(name: string): boolean {
    const meaning = meaningOf(name);
    if (own.has(meaning.spelling) || meaning.owner === "person") return true;
    return !!meaning.term && (!isPart(meaning) || !!meaningOf(meaning.qualifier).term);
  }

  function findIn(text: string, exact: boolean, naming: Naming): Finding[] {
    const named = own.size > 0 ? naming.fields.findLast(ownContent) : undefined;
    const content = named === undefined ? classify(naming) : ownContent(named);
    return content ? sieve(text, findInValue(text, exact, content)) : [];
  }

  function stream(): PartStream {
    const read = fieldReader(isWanted);
    let text = "";
    let offset = 0;
    return (chunk, last) => {
      text += chunk;
      const { values, settled } = read(chunk, last);
      let covered = { start: 0, end: 0 };
      const findings = values.flatMap((value) => {
        // Skip labels inside a value that is already hidden. Each would read the rest of the line again.
        if (value.start >= covered.start && value.end <= covered.end) return [];
        const found = findIn(text.slice(value.start - offset, value.end - offset), value.exact, value);
        const placed = found.map((finding) => shifted(finding, value.start));
        covered = placed.at(-1) ?? covered;
        return placed;
      });
      if (settled > offset) [text, offset] = [text.slice(settled - offset), settled];
      return { findings, settled };
    };
  }

  const namingOf = namingReader(isWanted);
  /** What is found because of the field that holds the whole text. */
  const findAsValue = (text: string, place: Place): Finding[] =>
    [namingOf(place), ...otherNamings(text, place)].flatMap((naming) =>
      naming ? findIn(text, true, naming) : [],
    );

  return {
    find(text, place) {
      const asValue = findAsValue(text, place);
      return MAY_NAME.test(text) ? [...asValue, ...readWhole(text, stream())] : asValue;
    },
    *findInSteps(text, place, most) {
      return findAsValue(text, place).concat(yield* readPaced(text, stream(), most));
    },
    stream,
  };
}
