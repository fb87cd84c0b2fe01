import { examples } from "../testing/examples.js";

examples("a terminal's colour codes", {
  finds: [
    "from \u001b[1;31m«203.0.113.5»\u001b[0m port 22",
    "\u001b[32m«4111111111111111»\u001b[39m \u001b[38;2;255;100;100m«ada@example.com»\u001b[m",
    "\u001b[01;31m\u001b[K«536-90-4399»\u001b[m\u001b[K",
    "\u001b[36mphone\u001b[0m=\u001b[33m«4155550132»\u001b[0m",
    '{"log":"\\u001b[1m«2001:db8::1»\\u001b[0m"}',
  ],
  leaves: ["\u001b[38;5;208m1768912340578\u001b[0m"],
});

examples("escaped slashes and underscores", {
  finds: ['{"tel":"«030\\/23125418»"}', "Write to «ada\\_king@example.com»."],
});

examples("values on both sides of what may be a disguise", {
  finds: [
    "«ada@example.com» in Αθήνα, and «203.0.113.5»",
    "«536-90-4399» &unknown; «4111111111111111»",
    "«203.0.113.5» in Αθήνα, and «ada%40example.com»",
  ],
});
