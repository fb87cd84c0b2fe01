import type { FindAll, Finding, Place, SegmentPlace } from "@baluster/core";
import { invalid, namingReader, type Segment, Segmenter, shifted, tableReader } from "@baluster/core/toolkit";
import type { BatchDetector, SegmentsDetector } from "../options.js";
import { Columns, mayHoldTable } from "../scan/columns.js";
import { findingsOf } from "./custom.js";
import { type Part, type PartStream, readPaced, readWhole, type Sieve } from "./part.js";

const namingOf = namingReader((name) => /^\p{L}[\p{L}\d _.-]{0,40}$/u.test(name));

/** In a list of rows, a value goes by its column. */
function named(place: Place): Place {
  const fields = place.holder && !place.holder.keys ? namingOf(place)?.fields : undefined;
  return fields ? { kind: place.kind, key: fields.at(-1), fields } : place;
}

function withColumns({ text, place, start }: Segment, columns: Columns | undefined): SegmentPlace {
  const cell = columns?.from(start);
  if (!cell || cell.start >= start + text.length) return place;
  return { ...place, columnAt: (offset) => columns?.at(start + offset)?.fields.at(-1) };
}

/** The detectors that read one line or sentence at a time. */
export function segmentPart(detectors: readonly SegmentsDetector[], sieve: Sieve): Part {
  function findIn(segments: readonly Segment[], columns?: Columns): Finding[] {
    const found: Finding[] = [];
    for (const segment of segments) {
      const { text, start } = segment;
      const place = withColumns(segment, columns);
      for (const detector of detectors) {
        const spans = detector.find(text, place);
        if (spans?.length === 0) continue;
        for (const finding of sieve(text, findingsOf(detector, text, spans)))
          found.push(shifted(finding, start));
      }
    }
    return found;
  }

  function stream(place?: Place): PartStream {
    const columns = new Columns(tableReader());
    const known = columns.follow();
    const segmenter = new Segmenter(place);
    return (chunk, last) => {
      const segments = segmenter.read(known(chunk, last, segmenter.settled), last);
      return { findings: findIn(segments, columns), settled: segmenter.settled };
    };
  }

  return {
    find: (text, place) =>
      mayHoldTable(text)
        ? readWhole(text, stream(named(place)))
        : findIn(new Segmenter(named(place)).read(text, true)),
    findInSteps: (text, place, most) => readPaced(text, stream(named(place)), most),
    stream,
  };
}

/** The detectors that are asked in batches, all at once. */
export const batchSearch =
  (detectors: readonly BatchDetector[], sieve: Sieve): FindAll =>
  async (texts, context) => {
    const answers = await Promise.all(
      detectors.map(async (detector) => {
        const lists = await detector.findAll(texts, context);
        if (Array.isArray(lists) && lists.length === texts.length) {
          return texts.map(({ text }, at) => sieve(text, findingsOf(detector, text, lists[at])));
        }
        throw invalid(`the detector of ${detector.type} must return one list of spans for each text`);
      }),
    );
    return texts.map((_, at) => answers.flatMap((lists) => lists[at] ?? []));
  };
