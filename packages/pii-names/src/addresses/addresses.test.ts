import { examples } from "../testing/examples.js";

examples("addresses on one line", [
  "I live at ‹14 Elm Grove, Leeds LS6 2AB›. Order 203-4471920-1184362.",
  "Visit us at ‹350 Fifth Avenue, 34th Floor, New York, NY 10118› or call.",
  "‹Flat 2, 17 Marlborough Road, Bristol›",
  "i moved to ‹55 oak ave apt 3 portland or 97201› last week",
  "‹PO Box 1142, Helena, MT 59624›",
  "‹100 King St W, Toronto, ON M5X 1A9, Canada›",
  "‹12/45 George St, Sydney NSW 2000›",
  "‹Plot 14, Sector 21, Gurgaon, Haryana 122016›",
  "Send it to ‹Lindenweg 12, 50667 Köln› please.",
  "J'habite au ‹8 rue de la Paix, 75002 Paris›.",
  "CPF 529.982.247-25, ‹Rua das Flores 123›. Pedido 1234567890.",
  "‹ul. Marszałkowska 10/16, 00-590 Warszawa›",
  "‹Březová 508, 269 03 Mnichovice›",
  "‹Keizersgracht 123, 1015 CJ Amsterdam›",
]);

examples("addresses over several lines", [
  "Ship to:\n«Maria Gonzalez»\n‹742 Evergreen Terrace›\n‹Apt 4B›\n‹Springfield, IL 62704›\n‹USA›\nThanks",
  "‹17 Marlborough Road›\n‹Bristol›\n‹BS8 1QU›\n\nLondon is too far.",
  "‹Mannerheimintie 12 B 5›\n‹00100 Helsinki›\n‹Finland›",
  "> ‹3 Hill Street›\n> ‹Bath BA1 2AB›",
  "<p>‹14 Elm Road›<br>‹Leeds›<br>‹LS1 4AP›</p>",
  "Our new office:\n\n‹Trpanjska 14›\n‹10000 Zagreb›",
  "‹9 Mill Lane›\nOrder 48213 is late",
  String.raw`{"to":"‹5 High Street›\n‹Oxford OX1 4AA›"}`,
]);

examples("text that is no address", [
  "We are based in Leeds, England.",
  "Springfield\nUSA",
  "I need 2 hard drives and 3 USB cables.",
  "New Jersey, 24, 13549335, 72366, west",
  "zone,series\nUnit 16,Nikkei 225\nSector 27,Wall Street",
  "mitsubishi el camino 21 5 2876 Japan",
  "Sector 4 Nikkei 225 Mon 12 Jan 392.1",
  "2013-01-01 Renewables 9640\n2012-01-01, Renewables, 18520",
  '{"where":"12km N of Kendal, Cumbria"}',
  "40 miles SW of Tulsa, OK",
  "Take exit 12 and drive 3 miles.",
  "Copy it to 2 Google Drive folders.",
  "Fixes CVE-2019-1348, CVE-2019-1349 and CVE-2019-1350.",
  "2026-03-11 10:15:02 INFO Worker 12 Main loop started",
]);
