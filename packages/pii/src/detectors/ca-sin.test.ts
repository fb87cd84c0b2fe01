import { examples } from "../testing/examples.js";

examples("social insurance numbers", {
  type: "CA_SIN",
  finds: [
    "«130692544» is my SIN",
    "«130-692-544»",
    "«046 454 286»",
    "SIN: «130 692 544»",
    "my social insurance number is «130692544»",
    "NAS «130 692 544»",
  ],
  leaves: ["130692544", "130-692-545", "a population of 130 692 544", "Order 130-692-544"],
});

examples("everyday words", {
  type: "CA_SIN",
  finds: ["SIN on file «130692544»", "my sin is «130692544»"],
  leaves: ["Sin embargo quedan 130692544", "nas vendas foram 130692544"],
});
