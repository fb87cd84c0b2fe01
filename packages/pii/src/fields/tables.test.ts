import { examples } from "../testing/examples.js";

const options = { fields: true };
const lines = (...rows: string[]) => rows.join("\n");

examples("CSV and TSV", {
  options,
  finds: [
    "id,first_name,surname,birth_date,plan\n7,«Wren»,«Tal»,«1991-02-17»,team\n8,«Xu»,«Li»,«1984-11-30»,free",
    '\ufeff"Surname","Notes","DOB"\r\n"«O""Neil»","late, twice\r\nthen paid",«17/02/1991»\r\n\r\n«Li»,,«1984-11-30»\r\n',
    "Export of 4 May\n\nVorname;Nachname;Umsatz\n«Jürgen»;«Kohlhaas»;12,50\n\nThat is all; thanks",
    "first name\tcity\tzip\n«Mary Jane»\t«Ely»\t«CB7 4AA»",
    "Here it is: surname,2025,plan,seats\n«Tal»,40,team,3\nLet me know, thanks",
    "name, dob, plan\n«Wren Tal», «1991-02-17», team",
    "first_name\n«Wren»\n«Xu»\n",
    "DOB\n«1991-02-17»\n«30/11/1984»",
    "surname,plan\n«Tal»,team\n\nsku,price\nLamp,40",
  ],
  leaves: [
    "name,sku,price\nWalnut Lamp,LMP-1,40",
    "state,city,rate\nGeorgia,Athens,3.1",
    "First name, last name, and email are required.\nIf Missing, We Reject, And Log",
    "SELECT first_name, last_name,\n  Total, Plan\nFROM orders",
  ],
});

examples("Markdown and terminals", {
  options,
  finds: [
    lines(
      "| Plan | **Last name** | DOB |",
      "|---|:--|--:|",
      "| Team | **«Tal»** | «17 Feb 1991» |",
      "",
      "| Item | Colour | Size |",
      "|-|-|-|",
      "| Lamp | Red | 4 |",
    ),
    lines(
      " id | first_name | dob",
      "----+------------+------------",
      "  7 | «Wren»       | «1991-02-17»",
      "    | «Xu»         |",
      "(2 rows)",
    ),
    lines(" surname ", "---------", " «Tal»", "(1 row)"),
    lines(
      "+----+---------+",
      "| id | surname |",
      "+----+---------+",
      "|  7 | «Tal»     |",
      "+----+---------+",
    ),
    lines(
      "┌─────────┬─────────┐",
      "│ (index) │ surname │",
      "├─────────┼─────────┤",
      "│ 0       │ '«Tal»'   │",
      "└─────────┴─────────┘",
    ),
    lines("id  first name  plan", "--  ----------  ----", "7   «Mary Jane»   team"),
    lines("ID   SURNAME   PLAN", "7    «Tal»       team", "8              free"),
    "\u001b[1msurname\u001b[0m,plan\n\u001b[32m«Tal»\u001b[0m,team",
  ],
  leaves: [lines("| Field | Type |", "|---|---|", "| first_name | string |", "| dob | Date of birth |")],
});

examples("pandas", {
  options,
  finds: [
    lines(
      "   id first_name surname  birth_date  plan",
      "0   7       «Wren»     «Tal»  «1991-02-17»  team",
      "1   8  «Mary Jane»     NaN  «1984-11-30»  free",
    ),
    lines("id first_name surname", "0   7       «Wren»     «Tal»"),
    lines("  First Name Last Name  Seats", "0       «Wren»       «Tal»      3"),
    lines("first_name surname  seats", "      «Wren»     «Tal»      3"),
    lines("   surname  seats", "id               ", "7      «Tal»      3"),
    lines("   id surname  \\", "0   7     «Tal»   ", "", "          dob", "0  «1991-02-17»"),
  ],
});

examples("a field and its value on each row", {
  options,
  finds: [
    lines(
      "| Field | Value |",
      "|---|---|",
      "| First name | «Wren» |",
      "| Plan | Team |",
      "| DOB | «1991-02-17» |",
    ),
    lines(
      "-[ RECORD 1 ]------",
      "id         | 7",
      "first_name | «Wren»",
      "plan       | team",
      "surname    | «tal»",
    ),
    lines("Surname,Plan", "Last name,«Tal»", "DOB,«1991-02-17»"),
    lines("id                     7", "first_name          «Wren»", "Name: 0, dtype: object"),
  ],
});

examples("SQL", {
  options,
  finds: [
    "INSERT INTO customers (id, name, dob, plan) VALUES (7, '«Wren O''Neil»', '«1991-02-17»', 'team'), (8, '«Xu»', NULL, '');",
    "insert into `t` (`note`, `surname`, `zip`)\nvalues\n  ('a, (b', '«Tal»', «50667»),\n  (concat('it\\'s', 'x'), '«Li»', 0)\non conflict (id) do nothing;",
    "UPDATE people SET surname = '«Tal»', plan = 'team' WHERE dob = '«1991-02-17»'",
  ],
  leaves: [
    "INSERT INTO products (name, sku) VALUES ('Walnut Lamp', 'L-1');",
    "INSERT INTO t (surname, dob) VALUES ($1, ?);",
  ],
});

examples("a heading is a cue for a number without the option too", {
  finds: [
    lines("  name       phone", "0  Ada  «2079460958»"),
    "INSERT INTO t (id, mobile) VALUES (4500123456, '«2079460958»')",
    lines(" id |   phone", "----+-----------", "  7 | «2079460958»"),
  ],
});

examples("a table goes on", {
  options,
  finds: [
    "id,surname\r1,«Tal»\r2,«li»\r",
    "id,surname\n1,«Tal»\n# page 2\n2,«Li»\n... 40 more rows ...\n43,«Berg»",
    "id,first_name,street\n1,«Wren»,«9 Mill Lane», Flat 2\n2,«Xu»,«Elm Road»",
    "surname,street\n«Tal»,«Elm Street», Ely\n«Li»,«Mill Lane»",
    "first_name,city\n«Nino»,«Ely»\n«Xu»,«Ely»",
  ],
});

examples("dumps, and boxes with several kinds of bar", {
  options,
  finds: [
    'COPY public.people (id, "Surname", dob) FROM stdin;\n1\t«Tal»\t«1991-02-17»\n2\t«li»\t\\N\n\\.\n3\tLamp\t4',
    lines(
      "│ id  ┆ surname │",
      "│ --- ┆ ---     │",
      "│ i64 ┆ str     │",
      "╞═════╪═════════╡",
      "│ 1   ┆ «Tal»     │",
    ),
    lines("┃ id ┃ surname ┃", "┡━━━━╇━━━━━━━━━┩", "│ 1  │ «Tal»     │"),
    lines("║ id ║ surname ║", "╠════╬═════════╣", "║ 1  ║ «Tal»     ║"),
  ],
});

examples("rows and columns printed as lists", {
  options,
  finds: [
    "[['id', 'surname'], [1, '«Tal»']]",
    'Here: [["id","first_name"],[1,"«Wren»"],[2,"«xu»"]] and [3,"Lamp"]',
    "('id', 'surname', 'dob')\n(1, \"«O'Neil»\", «datetime.date(1991, 2, 17)»)\n(2, '«Li»', None)",
    '[\n  ["First name", "Plan"],\n  ["«Wren»", "Team"]\n]',
    "{'id': {0: 1, 1: 2}, 'surname': {0: '«Tal»', 1: '«Li»'}, 'plan': {0: 'Team', 1: 'Free'}}",
  ],
  leaves: [
    'indexes = [["surname", "plan"], ["email", "status"]]',
    '[("first_name", "First name"), ("email", "Email")]',
    '[("id", "surname"), (row.id, other)]',
  ],
});

examples("Jira, reStructuredText, and a first column with no heading", {
  options,
  finds: [
    lines("||id||surname||plan||", "|1|«Tal»|team|"),
    lines("==  =======", "id  surname", "==  =======", " 1  «Tal»"),
    lines("   | surname | plan", "---+---------+-----", " 0 | «Tal»     | team"),
  ],
});
