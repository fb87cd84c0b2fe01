import { examples } from "../testing/examples.js";

const type = "DATE_OF_BIRTH";

const DATES =
  `12/03/1985; 3/12/85; 1985-03-12; 1985/3/12; 12.03.1985; 12.3.85; 12-03-85; 12 03 1985; 12 / 03 / 1985
  12. 3. 1985; 19850312; 12031985; 120385; 31/02/1985; 12/03/19855; 12.III.1985; 03/1985; 12/03; 1985
  12 March 1985; 12th of March, 1985; March 12, 1985; March 12th 1985; Mar. 12, '85; march the 12th; 12-MAR-85
  12Mar1985; 1985-Mar-12; Sept 3 1990; March 1985; 1st Jan; twelfth of March nineteen eighty-five; March third
  12. März 1985; 1er août 1985; 12 de marzo de 1985; 12 de março de 1985; 12 maggio 1985; 12 mrt 1985
  12 września 1985; 12 марта 1985; 12. maaliskuuta 1985; 1985. március 12; 12 Şubat 1985
  1985年3月12日; 昭和60年3月12日; 一九八五年三月十二日; 1985년 3월 12일; １９８５／０３／１２; ١٢/٠٣/١٩٨٥`.split(
    /; |\n +/,
  );

examples("ways to write a birth date", {
  type,
  finds: DATES.flatMap((date) => [`Date of birth: «${date}».`, `my dob is «${date}» and I need help`]),
});

examples("cues of a birth date", {
  type,
  finds: [
    "D.O.B. «12/03/1985»",
    "DOB«12/03/1985»",
    "**Date of Birth (DD/MM/YYYY):** «12/03/1985»",
    "I was born on «12 March 1985» in Leeds.",
    "I was born on the «12th of March 1985».",
    "born on Tuesday, «March 12, 1985»",
    "She was born in Leeds on «12 March 1985» and moved on 3 May 2001.",
    "I was born in «1985».",
    "Ada Price (b. «12 March 1985»)",
    "my birthday is «march 12»",
    "my son's birthday is on «3rd May»",
    "The date of birth on my account is wrong, it should be «12/03/1985»",
    "Change my date of birth from «12/03/1985» to «13/03/1985».",
    "The date of birth on the ticket is «12/03/1985»",
    "DOB for order 4471920 is «12/03/1985»",
    "My DOB and order number are «12/03/1985» and 4471920",
    "Date of birth ......... «12/03/1985»",
    "{'dob': datetime.date(«1985, 3, 12»), 'id': 4}",
    "DOB for [PERSON_1] is «12/03/1985»",
    "name and DOB: Ada Price, «12/03/1985»",
    "Jürgen Kohl, geb. «03.07.1979»",
    "Ich bin am «3. Juli 1979» in Bonn geboren.",
    "Je suis née le «3 juillet 1979».",
    "Nací el «3 de julio de 1979».",
    "nato a Roma il «03/07/1979»",
    "Pedido 1234567890. Nascimento «15/08/1990».",
    "ur. «03.07.1979» r.",
    "我的生日是«1985年3月12日»。",
    "«1985年3月12日»生まれです",
    "«1985년 3월 12일»생",
    "«12/03/1985» is my date of birth",
    "Ada Price, «12/03/1985» (DOB)",
    '{"birthDate":"«1988-04-12»T00:00:00Z","createdAt":"2024-01-05T10:00:00Z"}',
    '{"dob":{"day":«3»,"month":«7»,"year":«1979»},"card":{"month":9,"year":2027}}',
    '{\n  "dob": {\n    "year": «1979»,\n    "month": «7»\n  },\n  "year": 2024\n}',
    "dob:\n  year: «1979»\n  month: «7»\nplan:\n  year: 2024",
    "<dob>«1988-04-12»</dob><joined>2020-01-01</joined>",
    "GET /users?dob=«12%2F03%2F1985»&from=2024-01-01",
    '"Name: Ada\\nDOB: «12\\/03\\/1985»\\nSeen: 01/02/2024"',
    "| Date of birth | «12 March 1985» |",
    "Joined 01/02/2020, DOB «12/03/1985», renewal 01/02/2027",
    "Born «1 May 1920», died 3 June 1999",
    'name,born,joined\nAda,"«March 12, 1985»",2020-01-01\nBo,«1 May 1990»,2021-01-01\n',
  ],
  leaves: [
    "Ship on 2026-03-11.",
    "The project was born in 2015.",
    "Happy birthday! 12/03/2024",
    "The birthday party is on 12 March.",
    "DOB unknown, admitted on 12/03/2024",
    "DOB: n/a, last seen 12/03/2024",
    "Fix the date of birth parser (2021-03-04)",
    "DOB field added on 2026-03-11",
    "dob_updated_at: 2024-01-05",
    "dobFormat = '2000-01-31'",
    "a. 11 March 2024\nb. 12 March 2024",
    "It is my birthday and my order of 12 March has not come",
    "I was born in London and I arrive on 12 March 2026",
    "故障发生于2024年3月12日，王先生3月13日到，2024年4月1日生效",
    "See Appendix B. 03/12/2024 is the deadline",
    "Adobe 12.03.2024",
    "born 3 weeks early, 12 days ago",
    "The baby was born at 10:30 and weighs 3.5 kg",
    "DOB [DATE_OF_BIRTH] 04/05/2024",
    "[DATE_OF_BIRTH_1] 04/05/2024",
  ],
});
