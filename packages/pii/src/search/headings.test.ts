import { expect, test } from "vitest";
import { expectStreamsEqualWhole, redact } from "../testing/texts.js";
import { CUE_HEADINGS } from "./headings.js";

// The second row is too far from the header for the heading to be a cue in the text.
const ROWS = (delimiter: string) => `Ada${delimiter}2125550147\nBo${delimiter}2125550148\n`;

test.for([
  `name, phone\n${ROWS(", ")}`,
  `name; mobile phone\n${ROWS("; ")}`,
  `Here is what I found in the list: name, phone\n${ROWS(", ")}`,
  `, phone\n${ROWS(", ")}`,
  `Ticket 8005550199 is open.\nSee 4125550133 too.\nname,phone\n${ROWS(",")}`,
  `name,  home  phone\n${ROWS(", ")}`,
  ` name, phone\n${ROWS(", ")}`,
  "name  phone\nAda   2125550147\nBo    2125550148\n",
  "who?  phone\n-     -\nAda   2125550147\nBo    2125550148\n",
  "phone\n2125550147\n2125550148\n",
  "Found:\r\rname,phone\rAda,2125550147\rBo,2125550148\r",
  "Found:\r\n\r\nname,phone\r\nAda,2125550147\r\nBo,2125550148\r\n",
])("the quick tests let the header of %j through", async (text) => {
  expect(await redact(text)).not.toMatch(/212555/);
  await expectStreamsEqualWhole(text);
});

test.for([
  "Mobile: 0490 39 07 81",
  "My card was charged twice, and I called at 09:40. Megan Carey",
  " Hungary? Mail ada_l@example.com about my card",
])("%j is no header", (line) => expect(CUE_HEADINGS.mayHead(line)).toBe(false));

test.for([
  "\ntotal  x\nINSERT INTO t (id, ssn) VALUES\n(1, 536904399);\nAda,2125550147",
  "INSERT INTO t (id,ssn,age) VALUES\n(1,536904399,7),\n(2,536904398,8),\n(3,536904397,9);",
])("an INSERT whose lines also read as a table names its values: %j", async (text) => {
  expect(await redact(text)).not.toMatch(/5369043/);
  await expectStreamsEqualWhole(text);
});
