import { examples } from "../testing/examples.js";

examples("IPv6 addresses", {
  type: "IP_ADDRESS",
  finds: [
    "«2001:0db8:85a3:0000:0000:8a2e:0370:7334»",
    "from «2001:DB8::1».",
    "http://[«2001:db8::7»]:443/",
    "addr:«fe80::1ff:fe23:4567:890a»%eth0",
    "«::1» localhost",
    "«2001:db8::»/32",
  ],
  leaves: ["00:1a:2b:3c:4d:5e", "12:30:45", "Face::add(a::b)", "xs[1000::2]", "2001:db8::1::2"],
});
