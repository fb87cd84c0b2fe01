import { examples } from "../testing/examples.js";

examples("international numbers", {
  type: "PHONE_NUMBER",
  finds: [
    "«+44 20 7946 0958»",
    "«+442079460958»",
    "«+44 (0)20 7946 0958»",
    "«(+34) 612 34 56 78»",
    "«+33.1.99.00.47.26»",
    "«+49 30/23125418»",
    "«0044 20 7946 0958»",
    "«+1 212 555 0147» «+1 212 555 0148»",
    "«+44 20 7946 0958» 3 times a day",
  ],
  leaves: ["+12.345678 -45.678901", "+1 250 000 EUR", "x = 12 +4420794609", "2026-03-14T09:40:12+01:00"],
});

examples("North American numbers", {
  type: "PHONE_NUMBER",
  finds: [
    "«(212) 555-0147»",
    "«(212)555-0147»",
    "«1-800-555-0199»",
    "«212 555 0147»",
    "«001-212-555-0147x204»",
    "«212-555-0147 ext. 12» today",
    "«212-555-0147»/«212-555-0148»",
  ],
  leaves: ["2125550147", "Order 212-555-0147", "118 212 555 0147 19", "ABC-212-555-0147"],
});

examples("numbers beside a cue", {
  type: "PHONE_NUMBER",
  finds: [
    "Phone: «020 7946 0958»",
    "call me on «07700 900123»",
    "Téléphone : «01 99 00 47 26»",
    "手机«13904172658»",
    '{"mobileNumber": "«9876543210»"}',
    "<phone>«0301234567»</phone>",
    "**Fax:** «030 23125 418»",
    "«020 7946 0958» (office)",
    "name,phone,total\nAda,«2079460958»,1234567890",
    "| Name | Mobile |\n|---|---|\n| Ada | «0491 570 313» |",
  ],
  leaves: [
    "Call on 2026-03-14",
    "call me at 10.30-11.45",
    "phone order 48291706",
    "The phone costs 1 299 000 kr",
    "the call took 1234567 ms",
    "contact id 2125550147",
  ],
});

examples("numbers of a region", {
  type: "PHONE_NUMBER",
  options: { regions: ["GB"] },
  finds: ["Try «020 7946 0958» or «07400123456»"],
  leaves: ["Try 2079460958", "Invoice 02079460958"],
});
