import { expect, test } from "vitest";
import { type PiiOptions, pii } from "../index.js";
import { records, result } from "../testing/records.js";

// «#7» is the number 7. Every personal detail is invented.
records("any casing", [
  {
    first_name: "«Wren»",
    lastName: "«Tal»",
    MiddleName: "«K»",
    "Maiden Name": "«de la Cruz»",
    "GIVEN-NAME": "«xu»",
  },
  {
    FIRSTNAME: "«Wren»",
    billingfirstname: "«Wren»",
    Date_of_Birth__c: "«1991-02-17»",
    dateofbirth: "«17 Feb 91»",
  },
  {
    "customer.DOB": "«17/02/1991»",
    "Date of birth (DD/MM/YYYY)": "«17/02/1991»",
    "Passport #": "«X1234567»",
  },
]);

records("CRM, payment and health APIs", [
  {
    Id: "0035g00000",
    FirstName: "«Wren»",
    MailingStreet: "«9 Mill Lane»",
    MailingCity: "«Ely»",
    Birthdate: "«1991-02-17»",
  },
  {
    id: "51",
    properties: { firstname: "«Wren»", zip: "«02139»", city: "«Cambridge»", createdate: "2026-01-04" },
  },
  {
    object: "customer",
    name: "«wren tal»",
    address: { line1: "«9 Mill Lane»", line2: null, city: "«Ely»", postal_code: "«CB7 4AA»", country: "GB" },
    card: { brand: "visa", last4: "4242", cvc: "«#737»", cvc_check: "pass", exp_year: 2030 },
  },
  {
    individual: { dob: { day: "«#3»", month: "«#7»", year: "«#1979»" }, ssn_last_4: "«4399»" },
    created: { year: 2026 },
  },
  {
    bank_account: {
      id: 88213,
      routing_number: "«110000000»",
      number: "«000123456789»",
      bank_name: "First Bank",
    },
  },
  {
    resourceType: "Patient",
    name: [{ use: "official", family: "«Tal»", given: ["«Wren»", "«K»"], text: "«Wren K Tal»" }],
    identifier: [{ system: "http://hl7.org/fhir/sid/us-ssn", value: "«536904399»" }],
    address: [{ use: "home", line: ["«9 Mill Lane»"], city: "«Ely»", postalCode: "«CB7 4AA»" }],
  },
  {
    fields: [
      { name: "first_name", value: "«Wren»" },
      { name: "Plan", value: "Team" },
    ],
  },
  {
    tax_id: "«12-3456789»",
    drivers_license: { number: "«D1234567»", expires: "2030-01-01" },
    birth_year: "«#1991»",
  },
]);

records("a value that is wrapped, or named by its record", [
  {
    Item: { first_name: { S: "«Wren»" }, plan: { S: "team" } },
    fields: { last_name: { stringValue: "«Street»" } },
  },
  {
    dob: { _seconds: "«#315532800»" },
    changes: { surname: { from: "«Tal»", to: "«Li»" }, plan: { to: "Team" } },
  },
  [
    { type: "passport", number: "«533380006»", date: "2020-01-01" },
    { type: "invoice", number: "INV-2041" },
  ],
  { ach: { account: "«9900009606»", routing: "«011401533»" }, aws: { account: "123456789012" } },
  { "PLZ/Ort": "«50667 Köln»", num_permis: "«790775100123»", address_to: { name: "«Wren Tal 3rd»" } },
  { name: "«Wren\tTal»", dob: "«1991-04-02»" },
]);

records("other languages", [
  {
    Prénom: "«Zoé»",
    nom: "«Martel»",
    date_de_naissance: "«03/07/1979»",
    code_postal: "«75011»",
    ville: "«Paris»",
  },
  {
    nombre_cliente: "«Inés Vidal»",
    fechaNacimiento: "«3 de julio de 1979»",
    dirección: "«Calle Mayor 5»",
    DNI: "«12345678Z»",
  },
  {
    Straße: "«Lindenweg»",
    Hausnummer: "«#12»",
    PLZ: "«#50667»",
    Ort: "«Köln»",
    Steuer_ID: "«86 095 742 719»",
  },
  {
    cognome: "«Neri»",
    data_di_nascita: "«1979-07-03»",
    codice_fiscale: "«NRELCU79L03H501X»",
    ordine: "4500123456",
  },
  {
    voornaam: "«Joost»",
    geboortedatum: "«03-07-1979»",
    imię: "«Łucja»",
    Förnamn: "«Åsa»",
    Фамилия: "«Орлова»",
  },
]);

records("what only stands in such a field", [
  {
    first_name: "",
    last_name: null,
    dob: "unknown",
    passport_no: "N/A",
    has_passport: "yes",
    surname: "{{surname}}",
  },
  { errors: { first_name: ["is required"], dob: "must be before 2010" }, sort: { last_name: "asc" } },
  { firstName: "First name", lastName: "last_name", street: "Street address" },
  { properties: { first_name: { type: "string", description: "What to call them" } } },
  {
    dependencies: { passport: "0.7.0", zip: "^1.2.0" },
    passport_expiry: "2030-01-01",
    weight_at_birth: 3200,
  },
]);

records("lists of rows", [
  [
    ["id", "first_name", "dob"],
    [7, "«Wren»", "«1991-02-17»"],
    [null, "«Xu»", "«#19841130»"],
  ],
  { rows: [[7, "«Tal»", "team"]], columns: ["id", "surname", "plan"] },
  { fields: [{ name: "id" }, { name: "surname" }], rows: [[true, "«Tal»"]] },
  [
    ["first_name", "«Wren»"],
    ["plan", "team"],
    ["dob", "«1991-02-17»"],
  ],
  [
    ["name", "sku"],
    ["Walnut Lamp", "LMP-1"],
  ],
  [
    ["name", "phone"],
    ["«Wren Tal»", "«2079460958»"],
  ],
]);

test("a Date is hidden as a birth date, and any other stays a Date", async () => {
  const created = new Date("2026-01-04");
  const hidden: any = await result({ dob: new Date("1991-02-17"), created, never: new Date(Number.NaN) });
  expect(hidden.dob).toBe("[DATE_OF_BIRTH]");
  expect(hidden.created).toBe(created);
});

test("types are named, and a value's own shape says more than its field", async () => {
  const record = {
    surname: "Tal",
    zip: 2139,
    passport: "X1234567",
    sortCode: "20-00-00",
    tax_id: "536-90-4399",
  };
  expect(Object.values((await result(record)) as object)).toEqual([
    "[PERSON]",
    "[STREET_ADDRESS]",
    "[PASSPORT]",
    "[SORT_CODE]",
    "[US_SSN]",
  ]);
});

test("names of your own hide all that they hold, beside the built-in ones", async () => {
  const record = {
    internalNote: "Slow to pay",
    INTERNAL_NOTE: { by: ["x", 7] },
    note: "kept",
    surname: "Tal",
  };
  expect(await result(record, { fields: { NOTE: ["internal_note"] } })).toEqual({
    internalNote: "[NOTE]",
    INTERNAL_NOTE: { by: ["[NOTE]", "[NOTE]"] },
    note: "kept",
    surname: "[PERSON]",
  });
});

test("except lets a value through, and a mask is not masked again", async () => {
  const options: PiiOptions = { fields: true, except: "Tal", replacement: "mask" };
  const masked = await result({ first_name: "Wren", surname: "Tal" }, options);
  expect(masked).toEqual({ first_name: "**en", surname: "Tal" });
  expect(await result(masked, options)).toBe(masked);
});

test("without the option, no field is personal", async () => {
  const record = { first_name: "Wren", dob: new Date("1991-02-17"), csv: "surname,dob\nTal,1991-02-17" };
  expect(await result(record, {})).toBe(record);
});

test.for([{ NOTE: "note" }, { "a type": ["note"] }, { NOTE: ["--"] }, ["note"]])(
  "%j is refused",
  (fields) => {
    expect(() => pii({ fields } as never)).toThrow(/option "fields/);
  },
);
