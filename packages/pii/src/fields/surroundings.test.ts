import { records } from "../testing/records.js";

records("a bare name or address", [
  { name: "«Wren Tal»", email: "«wren@example.com»" },
  { name: "«wren»", gender: "f" },
  { customers: [{ name: "«Wren»", plan: { name: "Team" } }], emergency_contact_name: "«Xu Li»" },
  {
    name: "«Dr. Wren Tal»",
    address: "«9 Mill Lane, Ely»",
    shipping: { name: "«Wren Tal»" },
    patient: "«Xu Li»",
  },
  { name: "Walnut Desk Lamp", price: 40, product_name: "Wren", fileName: "May", host: { name: "Atlas" } },
  { name: "left-pad", full_name: "acme/left-pad", owner: { login: "acme" }, license: "MIT" },
  {
    customer: { name: "Acme Ltd" },
    company: { name: "Northwind", phone: "«+44 20 7946 0958»" },
    user_name: "wtal",
  },
  {
    address: "0x52908400098527886E0F7030069857D2E4169EE7",
    mac_address: "00:1A:2B:3C:4D:5E",
    server_address: "db1:5432",
  },
  { city: "Ely", temperature: 4, line: 12, unit: "kg", year: 1979, first: "Monday", number: 4500123 },
]);

records("whose name it is", [
  {
    billing_details: { name: "«wren tal»" },
    patientInfo: { name: "«Xu»" },
    product_details: { name: "Lamp" },
  },
  {
    name: "«Wren Tal»",
    email: "«wren@example.com»",
    shirt_size: "M",
    avatar_path: "a",
    account_type: "business",
  },
  { first: "«Wren»", last: "«Tal»", email: "«wren@example.com»", page: { first: "Monday", last: "Friday" } },
  { supervisor_name: "«Xu Li»", author: { name: "«Wren Tal»", website: "x" } },
  { name: "Trail Shoe", gender: "women", sku: "S-1" },
  { owner: { name: "Acme Widgets", type: "Organization" }, client: { name: "Chrome", version: "120" } },
  { shipping: { name: "Next Day", cost: 4 } },
]);

records("names as systems write them", [
  [
    "«TAL/WREN MS»",
    "«TAL^WREN^K»",
    "«Ramesh S/O Kumar»",
    "«ジョン・スミス»",
    "«'t Hart, Jan»",
    "«Wren Tal 🌸»",
    "acme/Lamp",
  ].map((full_name) => ({ full_name })),
]);

records("plurals, formats and wrappers", [
  {
    surnames: ["«Tal»"],
    passport_numbers: ["«X1234567»"],
    bank_accounts: [{ number: "«55779911»" }],
    births: 2000,
  },
  {
    last_name_ar: "«تال»",
    firstNameLower: "«wren»",
    birth_date_ms: "«#666748800000»",
    "DOB dd/mm/yyyy": "«17/02/1991»",
  },
  {
    birthdays: [{ date: { year: "«#1991»", month: "«#2»" } }],
    dob: { $date: { $numberLong: "«666748800000»" } },
  },
  { address: { M: { city: { S: "«Ely»" } } }, surname: { String: "«Tal»", Valid: true } },
  { dob: ["«#1991»", "«#2»", "«#17»"], shipped: [2026, 2, 17] },
  { 氏名: "«山田太郎»", 生年月日: "«1991年2月17日»", 住所: "«東京都新宿区»" },
  { ship_to: "«9 Mill Lane, Ely»", address: "«Rose Cottage, Ely CB7 4AA»" },
  { first_name: "VARCHAR(50)", last_name: "character varying", dob: "datetime64[ns]" },
]);

records("a record that stands for one field", [
  [
    { value: "«Tal»", name: "last_name" },
    { question: "Date of birth", answer: "«17/02/1991»" },
    { name: "first_name", values: ["«Wren»"] },
    { field: "surname", old: "«Tal»", new: "«Li»" },
    { field: "plan", old: "Free", new: "Team" },
  ],
  [
    ["first_name", "plan"],
    ["«Nino»", "team"],
  ],
]);

records("keys that are numbers", [
  { surname: { 0: "«Tal»", 1: "«Li»" }, dob: { 0: "«#666748800000»" }, plan: { 0: "Team" } },
  { users: { 7: { name: "«Wren»" } }, products: { 7: { name: "Lamp" } } },
]);

records("values as people type them", [
  { surname: "«<b>Tal</b>»", first_name: "<your name>", postcode: "«LS1  4AP»", zip: "«〒160-0023»" },
  { passport_no: "«X1234567 (UK)»", national_id: "«A123456(3)»", account_number: "«55779911, 55779912»" },
]);
