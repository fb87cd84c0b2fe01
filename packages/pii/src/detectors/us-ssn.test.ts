import { examples } from "../testing/examples.js";

examples("social security numbers", {
  type: "US_SSN",
  finds: [
    "«536-90-4399»",
    "«536‑90‑4399»,«284-63-5719»",
    "SSN «536904399»",
    "ssn: «536.90.4399»",
    "Social Security No. «536 90 4399»",
    '{"employeeSsn": "«536904399»"}',
    "«536904399» is my SSN",
    "«536 90 4399» is her social security number",
    "ITIN «912-70-4399»",
  ],
  leaves: [
    "536904399",
    "536 90 4399",
    "000-90-4399 666-90-4399 536-00-4399 536-90-0000",
    "Part number 536-90-4399",
    "12-536-90-4399",
    "SSN issued 2019-03-14",
  ],
});
