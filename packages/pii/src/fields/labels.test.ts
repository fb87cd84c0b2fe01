import { examples } from "../testing/examples.js";

const options = { fields: true };

examples("forms and messages", {
  options,
  finds: [
    "First name: «Wren»\r\nLast name: «van der Tal»\r\nDate of birth: «17 February 1991»\r\nPlan: Team",
    "Name: «Wren Tal»\nEmail: «wren@example.com»\nAddress: «9 Mill Lane, Ely CB7 4AA»",
    "First name: «Wren» Last name: «Tal», DOB: «17/02/1991» and I would like a refund",
    "ok so last name: «tal», dob: «feb 17 1991»",
    "- **Full name:** «Wren O'Neil»\n- **Passport no.**: «X1234567» (expires soon)",
    "Surname:\n«Tal»\nThanks for your help",
    "Home address: «9 Mill Lane, Flat 2, Ely». Please send it there.",
    "Nachname： «Kohlhaas»",
  ],
  leaves: [
    "Please give your last name: it is needed for the booking.",
    "Name: Walnut Desk Lamp\nSKU: LMP-1",
    "The issue to address: speed on 2 cores",
    "Name: [PERSON_1]\nDOB: [DATE_OF_BIRTH]\nSurname: **al, first name: **en",
  ],
});

examples("JSON, YAML, XML and queries within text", {
  options,
  finds: [
    'Look: {"id":7,"first_name":"«Wren»","dob":{"year":«1991»,"month":«2»},"order":{"year":2026}}',
    '{\n  "name": "«Wren Tal»",\n  "plan": "team",\n  "email": "«wren@example.com»",\n  "given_names": [\n    "«Wren»",\n    "«K»"\n  ]\n}',
    "{'surname': '«O'Neil»', 'address': {'line1': '«9 Mill Lane»', 'country': 'GB'}}",
    'level=info body="{\\"last_name\\":\\"«Tal»\\",\\"plan\\":\\"team\\"}"',
    '\u001b[34m"surname"\u001b[0m: \u001b[32m"«J\\u00fcrgens»"\u001b[0m',
    "customer:\n  name: «Wren»\n  address:\n    city: «Ely»\n    lines:\n    - «9 Mill Lane»\nproduct:\n  name: Lamp",
    '<Customer id="7"><Name>«Wren Tal»</Name><ns:BirthDate>«1991-02-17»</ns:BirthDate><Plan>Team</Plan></Customer>',
    "GET /join?first_name=«Zo%C3%A9»&surname=«tal»&dob=«1991-02-17»&plan=team HTTP/1.1",
    'create(surname="«Tal»", fname="«Wren»")',
    "user=7 last_name=«tal» signed in from the app",
  ],
  leaves: [
    '{"name":"search","parameters":{"first_name":{"type":"string"}}}',
    "<dependency><name>Wren</name></dependency>",
  ],
});

examples("code", {
  options,
  leaves: [
    "interface Person {\n  firstName: string;\n  dob: Date;\n  address: Address;\n  zip?: number;\n}",
    "const row = { firstName: user.firstName, last_name: lastName, street: req.body.street, dob: parse(dob) };",
    "first_name = models.CharField(max_length=30)\nsurname = parts[1]",
    "create_user(first_name=first, last_name=last_name)",
    'if not surname:\n    return\nfname = "notes.txt"\nmemberName = "UserName"\nmock.any_call(e=8)',
  ],
});

examples("names of your own", {
  options: { fields: { NOTE: ["internal_note"] } },
  finds: [
    "Internal note: «slow to pay, but kind»\nPlan: Team",
    "id,internal_note\n7,«slow to pay»",
    "internal_note: |\n  «slow»\n  «to pay»\nplan: team",
  ],
});

examples("HTML, and records as programs print them", {
  options,
  finds: [
    "<p><b>Surname:</b> «Tal»<br><strong>Date of birth</strong>: «17/02/1991»</p>",
    '<tr><td>Surname:</td><td class="v">«Tal»</td></tr>',
    "msg=first_name: «Wren»\\nlast_name: «Tal»",
    "last_name: «tal» # as typed",
    "<Surname><![CDATA[«Tal»]]></Surname>",
    "first_name = «太郎»\n last_name = «O'Neil»",
    "User(dob=«datetime.date(1991, 2, 17)», plan='team')",
    '{ dob: «ISODate("1991-02-17T00:00:00Z")», seats: 3 }',
    "#<User id: 1, dob: «Sun, 17 Feb 1991»>",
    "First name: «Mary ann»\nLast name: «tal» (married)",
  ],
});
