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

examples("versions of four parts", {
  type: "IP_ADDRESS",
  finds: [
    "## «52.41.3.7»",
    "PING gateway («52.41.3.7»)",
    "ip.src==«52.41.3.7»",
    "The Java server «52.41.3.7» is down",
    "Host    Version   Address\nweb     8.9.2.26  «52.41.3.7»",
  ],
  leaves: [
    "## 2.41.3.0 (2026-03-11)",
    "  rails (~> 6.1.7.10)",
    "Depends: libfoo (>= 2.45.1.90)",
    "    nokogiri (1.13.10.44)\n",
    "nvidia-nccl==2.45.1.90",
    "cuDNN 8.9.7.129",
    "needs 12.45.1.90 or later",
    "| Package | Version |\n|---|---|\n| cublas | 12.45.3.100 |",
  ],
});

examples("thousands with dots", {
  type: "IP_ADDRESS",
  finds: [
    "«52.114.128.100»",
    "«192.168.001.001»",
    "«203.113.128.100»,80,tcp",
    "Server «52.114.128.100» $ ls",
  ],
  leaves: [
    "R$ 1.250.100.200",
    "1.250.100.200,50 €",
    "Población: 1.210.193.122",
    "rund 1.250.000.000",
    "2.104.230.118 Bytes",
  ],
});

examples("coordinates of a drawing", {
  type: "IP_ADDRESS",
  finds: [
    '<text x="1.5" y=".5">«203.0.113.5»</text>',
    "3a4c «203.0.113.5» 12 0.5",
    "0.25 0.50 0.75 1.00 1.25 1.50 1.75 2.00 2.25 2.50 «203.0.113.5» «198.51.100.2»",
    "web-0   1/1   Running   0                          5m30s                «10.1.2.3»",
    '"M «203.0.113.5»"',
  ],
  leaves: [
    '{"body":"<path d=\\"M4 4h2l-1 25.186.5.5z\\"/>"}',
    'android:pathData="M12,2 l3,4 25.186.5.5z"',
    '<path d="M8.8 3.1c.8-.006 2.688 0 2.688 0l.03.03"/>',
    '<polygon points="3 4 25.186.5.5 9"/>',
    `<path d="M0 0${"c1.2 3.4-.5 6.7 8.9-.1".repeat(9)} 25.186.5.5z"/>`,
  ],
});
