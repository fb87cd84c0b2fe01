import { examples } from "./testing/examples.js";

examples("names in prose", [
  "Hi, I'm «Sarah O'Connor» and my card was declined.",
  "Nobody had warned «Thaddeus Okonjo» that the ferry stopped running in October.",
  "The lease lists «Marguerite van der Berg» as guarantor.",
  "Olá, sou «João da Silva».",
  "Our panel features «Zhang Wei» of Tencent and «Chloé Dubois-Marchand».",
  "«J. R. R. Tolkien» never finished it.",
  "Her oncologist, Dr «Venkataraghavan», wants another scan.",
  "That is «Maria Garcia»'s desk.",
  "«Mark» thinks we should wait.",
  "The report was signed by «Jonathan»\n«Withnall» on Friday.",
  "«Julia» called me yesterday.",
  "Thinking of you #«MariaGarcia»",
]);

examples("names in chat and mail", [
  "myself «priya sharma», please help",
  "my name is «will»",
  "Name: «Xu Li»",
  "call mum and text «dave»",
  "PASSENGER: «KOWALCZYK, AGNIESZKA»",
  "Dear Mr. «Featherstonehaugh»,\n\nYour parcel has left.\n\nKind regards,\n«Ngoc Anh Tran»\nCustomer Care",
  "Cheers\n«Bartek»",
  "From: «Lars Østergaard» <lars@example.com>\nSubject: Quarterly Budget Review",
  "«Anna»: did you see it?\n«Ben»: not yet",
]);

examples("names behind escapes", [
  String.raw`{"text":"Thanks,\n«Ren\u00e9e Dupont»"}`,
  "Signed by «Sean O&#39;Brien» today",
  "My name is «Ｍａｒｉａ Garcia».",
  "MIT © [«Titus Wormbrand»](https://example.com)",
  "**«Maria Garcia»** wrote:",
]);

examples("words that are no names", [
  "Will you mark the May invoice as paid? Run it on Jenkins, ask Claude to review it, and ship on 2026-03-11.",
  "my name is wrong",
  "Name: Walnut Desk",
  "We flew from Denver to Orlando via Dallas.",
  "Dear Customer,\nYour Premium Plan renews soon.\nRegards,\nThe Billing Team",
  "const alice = users.find(isAdmin); bob.send(alice.publicKey);",
  "Open /home/maria/notes.txt and call `Sarah`.",
  '{"state": "Virginia", "model": "Claude", "city": "Florence"}',
  "May 12 06:25:01 web-1 systemd[1]: Started Daily Cleanup Service.",
]);

examples("labels and masks", [
  "Hello [PERSON_1], your order to [STREET_ADDRESS_1] has shipped. Ask «Nina» about it.",
  "Nacimiento [DATE_OF_BIRTH_1]. Personnummer [SE_PERSONNUMMER]",
  "My name is ********rcia and this is ***ah.",
  "From: «Maria Garcia» <[EMAIL_ADDRESS_1]>",
]);
