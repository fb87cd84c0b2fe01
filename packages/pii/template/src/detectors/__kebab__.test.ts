import { examples } from "../testing/examples.js";

examples("__kebab__", {
  type: "__UPPER__",
  options: { entities: ["__UPPER__"] },
  finds: ["My __kebab__ is «1234 567 897».", '{"__kebab__": "«1234567897»"}'],
  leaves: ["My __kebab__ is 1234 567 890.", "We sold 1234567897 of them.", "__kebab__: 0.1234567897"],
});
