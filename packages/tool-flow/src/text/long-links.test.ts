import { withoutPauses } from "@baluster/core/toolkit";
import { expect, test } from "vitest";
import { linksIn } from "./links.js";

const ADDRESS = 'https://example.com"x@evil.example';

test.for([`[a](${ADDRESS})`, `\n[a]: ${ADDRESS}`, `action='${ADDRESS}'`, `<${ADDRESS}>`])(
  "%j is read whole wherever it lies in a long text",
  (marked) => {
    for (let at = 65_525; at < 65_546; at++) {
      expect(withoutPauses(linksIn(`${" ".repeat(at)}${marked} end`))).toContain(ADDRESS);
    }
  },
);
