import { isAba } from "./checks.js";
import type { Id } from "./id.js";

/** Bank accounts, the codes of their branches, and card security codes. */
export const banking: readonly Id[] = [
  {
    type: "BANK_ACCOUNT",
    cues: `bank account, bank accounts, bank acct, bank acc, bank a c, account number, account numbers,
      account no, account num, account nbr, acct number, acct no, acct num, acc number, acc no,
      a c no, a c number, checking account, chequing account, savings account, current account,
      bank details, bban, konto nummer, konto nr, kto nr, bankkonto*, bankverbindung,
      numéro de compte, n de compte, compte bancaire, número de cuenta, cuenta bancaria,
      cuenta corriente, cuenta de ahorros, numero di conto, numero conto, conto corrente,
      número da conta, conta corrente, conta bancária, conta poupança, rekeningnummer, bankrekening*,
      numer konta, nr konta, numer rachunku, nr rachunku, číslo účtu, tilinumero, számlaszám*,
      hesap numara*, hesap no, номер счета, расчетный счет, 银行账号, 银行账户, 銀行帳號, 口座番号,
      계좌, खाता संख्या, رقم الحساب, nomor rekening, số tài khoản`,
    hints: `account, acct, acc, a c, checking, savings, konto, kto, compte, RIB, cuenta, conto, conta,
      rekening, 账号`,
    topic:
      /ban[ckq]|sort.?code|routing|\b(?:(?:aba|bsb|blz)\b|ifsc|iban|transit|transfer|wire|deposit|pay(?:ee)?\b|refund|salary|money|funds|savings|checking|debit|a\/c\b|ag[eê]ncia|virement)|überweis|beneficiar|银行/i,
    shape: /^(?=(?:\D*\d){6})[A-Z]{0,2}\d{5,26}[A-Z]?\d{0,2}$/,
    example: "55779911",
  },
  {
    type: "SORT_CODE",
    cues: `sort code, sort codes, sorting code, bsb, transit number, transit no, branch transit,
      bankleitzahl, blz, code guichet, code banque, clearing nummer, clearing nr, clearing number,
      micr`,
    hints: "sort, s c, transit, branch code, branch number, bank code, agência, reg nr",
    topic: /\b(?:bank|banco|acc(?:ount|t)?\b|a\/c\b|institution|conta\b|konto)/i,
    shape: /^\d{4,9}$/,
    example: "20-00-00",
  },
  {
    type: "SORT_CODE",
    cues: "institution number, institution no, 支店番号, 支店コード",
    hints: "institution",
    topic: /transit/i,
    shape: /^\d{3}$/,
    example: "004",
  },
  {
    type: "SORT_CODE",
    cues: "ifsc, ifs code",
    shape: /^[A-Z]{4}\d[A-Z\d]{5,7}$/,
    example: "ABCD0001234",
  },
  {
    type: "ABA_ROUTING_NUMBER",
    country: "US",
    cues: `routing number, routing no, routing num, routing transit, aba number, aba routing,
      bank routing, ach routing, wire routing, número de ruta`,
    hints: "routing, aba, rtn",
    shape: /^\d{9}$/,
    check: isAba,
    example: "110000000",
  },
  {
    // After a card number and its expiry date, it needs no name.
    type: "CARD_SECURITY_CODE",
    cues: `cvv, cvv2, cvc, cvc2, ccv, cv2, security code, card verification, card code,
      digits on the back, digit code on the back, code on the back, number on the back,
      numbers on the back, kartenprüfnummer, prüfnummer, sicherheitscode, cryptogramme,
      code de sécurité, código de seguridad, código de segurança, codice di sicurezza,
      beveiligingscode, kod zabezpieczający, säkerhetskod, 安全码, セキュリティコード`,
    hints: "cid, csc, cvn, cvd, sec code",
    topic: /card|amex|visa\b|\bexp/i,
    shape: /^\d{3,4}$/,
    unmistakable:
      /\d{3,4}(?<=\b[3-6]\d{3}(?:[ -]?\d){11,12}[ ,|]{1,3}(?:exp\w{0,7}:? )?[01]\d[/|](?:20)?\d\d[ ,|]{1,3}\d{3,4})/,
    example: "737",
  },
];
