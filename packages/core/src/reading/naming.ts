import { isObject } from "../contract/values.js";
import type { Holder, Place } from "../text/place.js";
import {
  columnNaming,
  IDENTIFIER,
  MOST_IN_RECORD,
  type Naming,
  startsPairs,
  type Wanted,
} from "./named-value.js";

/** The keys under which database clients and spreadsheets give the headings of `rows`. */
const HEADINGS_KEY =
  /^(?:col(?:umn)?s|column_?(?:names|headers)|head(?:er|ing)s?|fields|keys|schema|meta_?data)$/i;
const MOST_COLUMNS = 512;
const NONE: ReadonlyMap<string, unknown> = /* @__PURE__ */ new Map();

function recordOf({ keys = [], values, index }: Holder): Map<string, unknown> {
  const from = Math.max(0, index - MOST_IN_RECORD / 2);
  const near = keys.slice(from, from + MOST_IN_RECORD);
  return new Map(near.flatMap((key, at) => (typeof key === "string" ? [[key, values[from + at]]] : [])));
}

const asName = (value: unknown): string => (typeof value === "string" ? value : "");

function headingsIn(list: unknown, wanted: Wanted): string[] | undefined {
  if (!Array.isArray(list) || list.length > MOST_COLUMNS) return undefined;
  const names = list.map((each) => asName(isObject(each) ? (each.name ?? each.label ?? each.title) : each));
  return names.some(wanted) ? names : undefined;
}

/** The headings of a list of rows: beside it, or in its first row. "pairs" if each row is a name and a value. */
interface Shape {
  readonly headings: readonly string[] | "pairs";
  readonly firstRow: number;
}

function holdsPairs(rows: readonly unknown[], wanted: Wanted): boolean {
  const [first, ...others] = rows.slice(0, MOST_IN_RECORD);
  if (!Array.isArray(first) || first.length !== 2 || wanted(asName(first[1]))) return false;
  // Under a heading such as `first_name`, "Nino" is a value.
  const isHeading = wanted(asName(first[0])) && IDENTIFIER.test(asName(first[0]));
  const namesField = (row: unknown) =>
    Array.isArray(row) && wanted(asName(row[0])) && (!isHeading || IDENTIFIER.test(asName(row[0])));
  return others.some(namesField) || startsPairs(asName(first[0]), asName(first[1]), wanted);
}

function shapeOf({ values: rows, outer }: Holder, wanted: Wanted): Shape | undefined {
  for (const [key, value] of outer ? recordOf(outer) : NONE) {
    const headings = value !== rows && HEADINGS_KEY.test(key) && headingsIn(value, wanted);
    if (headings) return { headings, firstRow: 0 };
  }
  if (holdsPairs(rows, wanted)) return { headings: "pairs", firstRow: 0 };
  const headings = headingsIn(rows[0], wanted);
  const ofObjects = headings && (rows[0] as unknown[]).some(isObject);
  return headings && !ofObjects ? { headings, firstRow: 1 } : undefined;
}

/**
 * Makes a function that tells what a value of a structure is called: by the fields around it, or, in a list of
 * rows, by its column. It gives undefined for a key, and for a value with no name.
 *
 * @param wanted A list of rows, or of `[name, value]` pairs, counts if one of its names is wanted.
 */
export function namingReader(wanted: Wanted): (place: Place) => Naming | undefined {
  const shapes = new WeakMap<readonly unknown[], { shape: Shape | undefined; row: Holder }>();

  /** Read once in each walk, which starts again at the top: the list may have changed since the last. */
  function shapeAt(row: Holder): Shape | undefined {
    const known = shapes.get(row.values);
    const shape =
      known && (known.row === row || known.row.index < row.index) ? known.shape : shapeOf(row, wanted);
    shapes.set(row.values, { shape, row });
    return shape;
  }

  function columnOf({ values, index }: Holder, row: Holder, outer: readonly string[]): Naming | undefined {
    const shape = shapeAt(row);
    if (!shape || row.index < shape.firstRow) return undefined;
    if (shape.headings !== "pairs") return columnNaming(shape.headings, index, outer);
    if (index !== 1 || typeof values[0] !== "string") return undefined;
    const from = Math.max(0, row.index - MOST_IN_RECORD / 2);
    const near = () => row.values.slice(from, from + MOST_IN_RECORD).filter(Array.isArray);
    return {
      fields: [...outer, values[0]],
      record: () => new Map(near().map(([name, value]) => [asName(name), value])),
    };
  }

  return ({ kind, holder, fields = [] }) => {
    if (kind === "key") return undefined;
    const row = holder && !holder.keys && holder.outer && !holder.outer.keys ? holder.outer : undefined;
    const column = holder && row && columnOf(holder, row, fields);
    if (column || fields.length === 0) return column;
    const owner = holder?.keys ? holder : holder?.outer;
    return { fields, record: () => (owner ? recordOf(owner) : NONE) };
  };
}
