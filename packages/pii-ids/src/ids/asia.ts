import { validate as cnRic } from "stdnum/lib/cjs/cn/ric.js";
import { validate as hkHkid } from "stdnum/lib/cjs/hk/hkid.js";
import { validate as inAadhaar } from "stdnum/lib/cjs/in/aadhaar.js";
import { validate as inPan } from "stdnum/lib/cjs/in/pan.js";
import { validate as krRrn } from "stdnum/lib/cjs/kr/rrn.js";
import { validate as myNric } from "stdnum/lib/cjs/my/nric.js";
import { validate as pkCnic } from "stdnum/lib/cjs/pk/cnic.js";
import { validate as thIdnr } from "stdnum/lib/cjs/th/idnr.js";
import { validate as twNatid } from "stdnum/lib/cjs/tw/natid.js";
import { isMyNumber, isNric } from "./checks.js";
import type { Id } from "./id.js";

/** South, east and south-east Asia. */
export const asia: readonly Id[] = [
  {
    type: "IN_AADHAAR",
    country: "IN",
    cues: "aadhaar, aadhar, adhaar, adhar, uidai, आधार",
    shape: /^[2-9]\d{11}$/,
    check: inAadhaar,
    example: "2341 2341 2346",
  },
  {
    type: "IN_PAN",
    country: "IN",
    cues: "permanent account number, pan card, pan number, pan no, पैन",
    hints: "pan",
    shape: /^[A-Z]{5}\d{4}[A-Z]$/,
    check: inPan,
    unmistakable: /[A-Z]{3}P[A-Z]\d{4}[A-Z]/,
    example: "ABCPE1234F",
  },
  {
    type: "IN_VOTER",
    country: "IN",
    cues: "voter id, voter card, मतदाता पहचान पत्र",
    hints: "epic no, epic number",
    shape: /^[A-Z]{3}\d{7}$/,
    example: "WKH1186253",
  },
  {
    type: "PK_CNIC",
    country: "PK",
    cues: "cnic, nicop, شناختی کارڈ",
    hints: "nic",
    shape: /^\d{13}$/,
    check: pkCnic,
    example: "54104-9890578-6",
  },
  {
    type: "CN_RESIDENT_ID",
    country: "CN",
    cues: "身份证, 身份號碼, 身份号码, 证件号, resident identity card, shenfenzheng",
    hints: "id number, id no, id card, resident id",
    shape: /^\d{17}[\dX]$/,
    check: cnRic,
    unmistakable: /[1-8][1-7]\d{4}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dXx]/,
    example: "11010519491231002X",
  },
  {
    type: "HK_HKID",
    country: "HK",
    cues: "hkid, hong kong id, hong kong identity card, 香港身份證, 身份證",
    shape: /^[A-Z]{1,2}\d{6}[\dA]$/,
    check: hkHkid,
    unmistakable: /[A-Z]{1,2}\d{6} ?\([\dA]\)/,
    example: "A123456(3)",
  },
  {
    type: "TW_NATIONAL_ID",
    country: "TW",
    cues: "身分證, 身份證, taiwan id",
    hints: "id number, id no",
    shape: /^[A-Z][1289]\d{8}$/,
    check: twNatid,
    example: "A123456789",
  },
  {
    // "My number" is more often a phone number.
    type: "JP_MY_NUMBER",
    country: "JP",
    cues: "マイナンバー, 個人番号, my number card, individual number, kojin bango",
    hints: "my number",
    shape: /^\d{12}$/,
    check: isMyNumber,
    example: "1234 5678 9018",
  },
  {
    type: "KR_RRN",
    country: "KR",
    cues: "주민등록번호, 주민 번호, 외국인등록번호, resident registration number",
    hints: "rrn",
    shape: /^\d\d[01]\d[0-3]\d{8}$/,
    check: krRrn,
    unmistakable: /\d\d[01]\d[0-3]\d-[1-8]\d{6}/,
    example: "971013-9019902",
  },
  {
    type: "SG_NRIC_FIN",
    country: "SG",
    cues: "nric, fin number, foreign identification number",
    hints: "fin, ic",
    shape: /^[STFGM]\d{7}[A-Z]$/,
    check: isNric,
    unmistakable: /[STFGM]\d{7}[A-Z]/,
    example: "S1234567D",
  },
  {
    type: "MY_NRIC",
    country: "MY",
    cues: "mykad, nric, kad pengenalan, no kp, ic number, ic no",
    hints: "ic",
    shape: /^\d{12}$/,
    check: myNric,
    example: "770305-02-1234",
  },
  {
    type: "TH_TNIN",
    country: "TH",
    cues: "บัตรประชาชน, เลขประจำตัวประชาชน, thai id, thai national id",
    shape: /^\d{13}$/,
    check: thIdnr,
    unmistakable: /[1-8]-\d{4}-\d{5}-\d\d-\d/,
    example: "1-1017-00230-70-8",
  },
  {
    type: "ID_NIK",
    country: "ID",
    cues: "nomor induk kependudukan, ktp",
    hints: "nik",
    shape: /^\d{16}$/,
    example: "3171011708450001",
  },
  {
    type: "PH_PHILSYS",
    country: "PH",
    cues: "philsys, phil id",
    shape: /^\d{12}(?:\d{4})?$/,
    example: "1234-5678-9012",
  },
];
