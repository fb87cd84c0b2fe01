import { examples } from "../testing/examples.js";

examples("e-mail addresses", {
  type: "EMAIL_ADDRESS",
  finds: [
    "Write to «ada@example.com».",
    "'«o'brien@example.ie»' is hers",
    "«first.last+tag@mail.example.co.uk», «B_77@EXAMPLE.NET»",
    "«jürgen.groß@bücher.example»",
    "«иван@пример.рф»",
    "«li@xn--bcher-kva.example»",
    "«ａｄａ＠ｅｘａｍｐｌｅ．ｃｏｍ»",
    "メールは«taro@example.jp»まで",
    "wait...«ada@example.com»",
    "Use «ada@example.com».Then wait",
    "**«ada@example.com»** or _«bo@example.org»_",
    "<email>«ada@example.com»</email>",
    "https://example.com/u?email=«ada%40example.com»&x=1",
    '"line one\\n«ada\\u0040example.com»\\nline three"',
    "«2125550147@sms.example.net»",
  ],
  leaves: [
    "react@18.3.1 pkg@1.0.0-beta.next @scope/name@latest",
    "icon@2x.png",
    "Started getty@tty1.service",
    "git@github.com:acme/widgets.git",
    "https://deploy@example.com/repo",
    "Message-ID: <20260314.1234@mail.example.com>",
    "y = x@self.weight",
    "follow @ada.lovelace",
    "root@localhost",
  ],
});

examples("addresses as the login of a URL", {
  type: "EMAIL_ADDRESS",
  finds: [
    "smtp://«wren.tal@example.org»:s3cret@mail.example.com:587",
    "https://«wren%40example.co.uk»@dav.example.com/",
  ],
  leaves: ["https://wren:s3cret@dav.example.com/"],
});

examples("names of protocols", {
  type: "EMAIL_ADDRESS",
  finds: ["«wren@openssh.com»", "«wren@odata.org»", "«wren@Core.co.uk»"],
  leaves: [
    "chacha20-poly1305@openssh.com,zlib@openssh.com,rijndael-cbc@lysator.liu.se",
    '{"owner@odata.bind": 1, "file@microsoft.graph.downloadUrl": 2, "ResetType@Redfish.AllowableValues": 3}',
  ],
});
