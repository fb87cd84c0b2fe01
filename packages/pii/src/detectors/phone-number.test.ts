import { examples } from "../testing/examples.js";

examples("international numbers", {
  type: "PHONE_NUMBER",
  finds: [
    "«+44 20 7946 0958»",
    "«+442079460958»",
    "«+44 (0)20 7946 0958»",
    "«(+34) 612 34 56 78»",
    "«+33.1.99.00.47.26»",
    "«+49 30/23125418»",
    "«0044 20 7946 0958»",
    "«+1 212 555 0147» «+1 212 555 0148»",
    "«+44 20 7946 0958» 3 times a day",
  ],
  leaves: ["+12.345678 -45.678901", "+1 250 000 EUR", "x = 12 +4420794609", "2026-03-14T09:40:12+01:00"],
});

examples("North American numbers", {
  type: "PHONE_NUMBER",
  finds: [
    "«(212) 555-0147»",
    "«(212)555-0147»",
    "«1-800-555-0199»",
    "«212 555 0147»",
    "«001-212-555-0147x204»",
    "«212-555-0147 ext. 12» today",
    "«212-555-0147»/«212-555-0148»",
  ],
  leaves: ["2125550147", "Order 212-555-0147", "118 212 555 0147 19", "ABC-212-555-0147"],
});

examples("numbers beside a cue", {
  type: "PHONE_NUMBER",
  finds: [
    "Phone: «020 7946 0958»",
    "call me on «07700 900123»",
    "Téléphone : «01 99 00 47 26»",
    "手机«13904172658»",
    '{"mobileNumber": "«9876543210»"}',
    "<phone>«0301234567»</phone>",
    "**Fax:** «030 23125 418»",
    "«020 7946 0958» (office)",
    "name,phone,total\nAda,«2079460958»,1234567890",
    "| Name | Mobile |\n|---|---|\n| Ada | «0491 570 313» |",
  ],
  leaves: [
    "Call on 2026-03-14",
    "call me at 10.30-11.45",
    "phone order 48291706",
    "The phone costs 1 299 000 kr",
    "the call took 1234567 ms",
    "contact id 2125550147",
  ],
});

examples("everyday words", {
  type: "PHONE_NUMBER",
  finds: [
    "message me on «2125550147»",
    "Call «2125550147» today",
    "Missed call from «2125550147»",
    "Reach Odile at «2125550147»",
    "I'm at «2125550147» all day",
    "Office: «4829-1706»",
    "Our office «020 7946 0958» opens at nine",
    "Send the code to «07700 900123»",
    '{"text": "«07700 900123»"}',
    "callback number «2125550147»",
  ],
  leaves: [
    "She answered 2305843009",
    "Messages: 2305843009",
    "The counter reached 2305843009",
    "It stopped at 2305843009",
    "The call returned 2305843009",
    "API calls this month 2305843009",
    "function call 4829-1706 failed",
    '{"text": "2305843009"}',
    "callback 2305843009 fired",
    "Office build 4829-1706",
    "Sent the payment to 2305843009",
    "Your random number is 2305843009",
    "Phone.dial:70\n03-11 09:02:41.118  2204 18833 D Telecom: done",
  ],
});

examples("ids of messaging APIs", {
  type: "PHONE_NUMBER",
  finds: [
    '{"waId":"«447911123456»"}',
    "whatsapp_id: «4915112345678»",
    '{"from":"«447911123456»","timestamp":"1735200000"}',
    '{"recipient_id": "«4915112345678»"}',
    "caller_id=«2125550147»",
    "name,wa_id\nOdile,«447911123456»",
  ],
  leaves: ['{"phone_number_id":"106540352242922"}', '{"from":"1735200123456","to":"1735200999456"}'],
});

examples("other numbers, with regions", {
  type: "PHONE_NUMBER",
  options: { regions: ["BR", "IN", "DE", "US", "ES", "DK", "CN"] },
  finds: [
    "Odile: «11 96123-4567», Wren: «11961234567»",
    "Kunde «030 23125418»",
    "Festnetznummer «03023125418»",
    "Customer «2125550147»",
    "Es el «612 345 678»",
    "Questions about your invoice? «2125550147»",
    "Any time «2125550147»",
    "Your order is late, try «2125550147»",
    "order,buyer\n4500123456,«2125550147»",
  ],
  leaves: [
    "created: 1735200000",
    "[1735200000, 1735200123456, 20260314]",
    "updated_at: 1735200123456",
    '{"shippedAt": 2125550147}',
    "invoice_total: 30123456",
    "grandTotal=30123456",
    "Der Gesamtbetrag beträgt 30123456",
    "Le montant est de 612 345 678",
    "R$ 30123456",
    "30123456 reais",
    "30.123.456",
    "30 123 456",
    "Bestellnummer 4500123456",
    "Kunden-Nr. 4500123456",
    "Pedido 1234567890",
    "Pedido nº 4500123456",
    "Numéro de commande : 4500123456",
    "Número de cliente: 4500123456",
    "Numer zamówienia 4500123456",
    "Номер заказа: 4500123456",
    "订单号：13904172658",
    "注文番号 4500123456",
    "name,total\nOdile,30123456",
  ],
});

examples("numbers of a region", {
  type: "PHONE_NUMBER",
  options: { regions: ["GB"] },
  finds: ["Try «020 7946 0958» or «07400123456»"],
  leaves: ["Try 2079460958", "Invoice 02079460958"],
});

examples("whole numbers that pandas wrote as floats", {
  finds: [
    "id,phone\n1,«9876543210.0»",
    "phone: «9876543210.0»",
    "id,ssn\n1,«536418297.0»",
    "card_number\n«4111111111111111».0",
  ],
  leaves: ["id,total\n1,9876543210.0", "size: 4111111111111111.0"],
});
