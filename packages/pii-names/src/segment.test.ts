import { expect, test } from "vitest";
import { examples, redactedResult } from "./testing/examples.js";

examples("tables", [
  "state,airport,region,rate\nGeorgia,ATL,south,3.1\nMontana,BZN,west,2.9\nVirginia,IAD,south,2.7",
  "id,name,city,product\n1,«Aiko Tanaka»,Charlotte,Alexa\n2,«Tom Reilly»,Florence,Tesla",
  'id,owner,address,total\n1,«Marta»,"‹14 Elm Road, Leeds›",12345\n2,«Pedro Alves»,‹9 Mill Lane›,54321',
  "iata,name,location\nMCO,Daniel K. Inouye Airport,Taylor\nSYD,Bowie Municipal,Buffalo Grove",
  "INSERT INTO people (id, name, city) VALUES (1, '«Sean O''Brien»', 'Charlotte');",
  "| Model | Reviewer |\n| --- | --- |\n| Maria | «Maria» |",
]);

test("a field's name says whether its value can be a person", async () => {
  const things = {
    state: "Georgia",
    billingCity: "Charlotte",
    product_name: "Alexa",
    tools: [{ name: "Sarah" }],
  };
  expect(await redactedResult({ ...things, assignee: "Georgia" })).toEqual({
    ...things,
    assignee: "[PERSON]",
  });
});

test("a host or a provider can be a person", async () => {
  expect(await redactedResult({ host: "Maria Garcia", provider: "Dr. Anil Gupta" })).toEqual({
    host: "[PERSON]",
    provider: "Dr. [PERSON]",
  });
});

test("prose is searched whatever its field is called", async () => {
  expect(await redactedResult({ file: "Please ask Maria Garcia to sign." })).toEqual({
    file: "Please ask [PERSON] to sign.",
  });
});

test("a key is an identifier, unless it is a full name", async () => {
  expect(await redactedResult({ Maria: 1, "Maria Garcia": 2 })).toEqual({ Maria: 1, "[PERSON]": 2 });
});
