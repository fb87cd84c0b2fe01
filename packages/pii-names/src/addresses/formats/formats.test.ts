import { expect, test } from "vitest";
import { marked } from "../../testing/examples.js";
import { FORMATS } from "./index.js";

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const STREETS = {
  last: (word: string) => `14 Velmar ${capitalised(word)}`,
  doubtfulLast: (word: string) => `14 Velmar ${capitalised(word)}, Leeds LS6 2AB`,
  first: (word: string) => `${capitalised(word)} Velmar 14`,
  middle: (word: string) => `Velmar ${capitalised(word)} 14`,
  endings: (word: string) => `Velmar${word} 14`,
};

test.for(Object.entries(STREETS))("every word listed under %s makes a street", ([position, street]) => {
  const streets = FORMATS.flatMap((format) => format[position as keyof typeof STREETS]?.split(" ") ?? []).map(
    street,
  );
  expect(streets.length).toBeGreaterThan(0);
  expect(streets.map((text) => marked(text))).toEqual(streets.map((text) => `‹${text}›`));
});
