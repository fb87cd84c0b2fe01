import { examples } from "../testing/examples.js";

examples("IPv4 addresses", {
  type: "IP_ADDRESS",
  finds: [
    "IP «203.0.113.5».443 > «198.51.100.2».22: Flags [S]",
    "It came from «203.0.113.58».",
    "«127.0.0.1», «10.0.0.1» and «192.168.1.1»",
    "http://«198.51.100.7»:8080/a",
    "«192.168.0.1»-«192.168.0.99»",
    "«172.16.0.0»/12",
    "ping «8.8.8.8»",
    "server «2.14.3.7» is down",
    "src: /«10.251.43.21»:50010",
    "IP «198.51.100.7».51234 > gateway",
  ],
  leaves: [
    "libfoo.so.1.2.3.4",
    "release 12.1.0.2.22 is out",
    "256.1.1.1",
    "1.2.3.4.5",
    "listening on 0.0.0.0, mask 255.255.255.0",
    "version 10.2.0.4",
    "Chrome/131.0.0.0 Safari/537.36",
    "see section 7.1.3.2",
    "libfoo-1.4.2.1.tar.gz",
    "opencv-python==4.9.0.80",
  ],
});
