import { examples } from "../testing/examples.js";

examples("IBANs", {
  type: "IBAN_CODE",
  finds: [
    "«GB82WEST12345698765432»",
    "«GB82 WEST 1234 5698 7654 32» is mine",
    "«de89 3704 0044 0532 0130 00» thanks",
    "«DE89-3704-0044-0532-0130-00»",
    "IBAN«DE89370400440532013000»",
    "«NO93 8601 1117 947» 500 NOK",
    "«MT84 MALT 0110 0001 2345 MTLC AST0 01S»",
    "«BE68539007547034»,«NL91ABNA0417164300»",
    "IBAN: «DE89 3704 0044 0532 0130 01»",
  ],
  leaves: [
    "DE89 3704 0044 0532 0130 01",
    "ab12cd34ef56ab78cd90ef12ab34cd56",
    "ES20 is the name of this release",
  ],
});
