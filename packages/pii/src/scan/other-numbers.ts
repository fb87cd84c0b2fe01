// The words and signs, in many languages, that show a number to be an amount, a time or a reference.
import { matchesAt, type Site, textAfter, textBefore } from "./detector.js";
import { list } from "./labels.js";
import { LATIN, OTHER_ALPHABETS } from "./letters.js";

const LETTER = `[${LATIN}${OTHER_ALPHABETS}]`;

// In these lists, a leading `*` also allows a compound that ends in the word, such as Gesamtbetrag.
const AMOUNTS = `(?:sub)?totals? amount balance price cost sum fee salary revenue profit budget turnover
  population views downloads quantity qty count size bytes length cents
  *betrag *summe *preis *kosten *umsatz gesamt *anzahl *einwohner(?:zahl)? kontostand saldo gehalt
  montant somme prix solde co[ûu]t salaire chiffre.d.affaires importe monto suma precio cantidad ingresos población
  valor pre[çc]o montante quantia receita população importo totale prezzo somma fatturato popolazione
  *bedrag totaal prijs omzet kwota cena razem *belopp *beløb *beløp summa hinta částka összeg tutar toplam fiyat
  jumlah harga tổng сумма итого цена баланс выручка население сума ціна ποσό σύνολο المبلغ مبلغ סכום राशि`;
const TIMES = `timestamp ts epoch unix created updated modified deleted expires expiry exp iat nbf [acm]time
  [a-z]+(?:ed|es).(?:at|on)(?=["']?[:=]) date duration elapsed ms millis seconds
  *zeitstempel *datum erstellt horodatage fecha creado criado дата`;
const REFERENCES = `order invoice receipt ticket tracking serial sku isbn ean gtin barcode reference ref voucher
  coupon batch shipment parcel item product booking reservation transaction txn ids? uid seq sequence nonce seed
  *bestellung *auftrag *rechnung *sendung *buchung beleg artikel lieferschein vorgang referenz
  commande facture colis suivi r[ée]f[ée]rence r[ée]servation dossier devis re[çc]u
  pedido orden factura recibo folio seguimiento env[íi]o refer[eê]ncia reserva expediente
  fatura nota.fiscal encomenda protocolo boleto rastreio transa[çc][ãa]o
  ordine fattura spedizione prenotazione pratica riferimento bestelling factuur zending
  zamówieni[ea] faktur[ay] przesyłk[ai] objednávk[ay] ordre beställning tilaus lasku rendelés számla comand[aă]
  sipariş pesanan faktur đơn.hàng hóa.đơn заказа? сч[её]та? накладная замовлення παραγγελία[ς]? τιμολόγιο
  (?:ال)?طلب (?:ال)?فاتورة سفارش הזמנה חשבונית ऑर्डर`;
/** "Customer 2125550147" may be a phone, so these count only beside a word for "number". */
const OWNERS = `account policy case claim member customer client employee contract kunden? konto vertrag compte
  contrat cliente cuenta conta conto contrat+o klant klienta клиента договора`;

const UNSPACED_AMOUNTS = "金额|金額|总额|总计|合计|合計|价格|価格|余额|残高|人口|금액|합계|가격|ยอดรวม";
const UNSPACED_OTHERS = "订单|訂單|单号|單號|编号|发票|时间戳|注文|請求書|伝票|주문|송장|คำสั่งซื้อ";

const NUMBER_WORD =
  "(?:number|num|nummer|n[uú]m[eé]ro|numer|numarası|nr|no?|n\\.?[°ºo]|№|id|code|номер|番号|号码?|號|번호)";
const VERB =
  "(?:is|was|of|ist|war|lautet|beträgt|betrug|von|est|de|es|fue|é|foi|è|di|wynosi|är|er|составляет|是|为|は)";
const GAP = `[ _.*"'\`:=#>：-]{0,6}`;
const SIGN = "(?:[$€£¥₹₩₽₺₫₪₱฿]|R\\$|US\\$)";
const CODE =
  "(?:USD|EUR|GBP|JPY|CHF|CAD|AUD|BRL|INR|CNY|RMB|KRW|RUB|TRY|PLN|SEK|NOK|DKK|CZK|HUF|MXN|ARS|COP|CLP|IDR|VND|ZAR|NGN)";

const anyOf = (words: string): string =>
  `(?<!${LETTER})(?:${list(words).join("|")})`.replace(/(?<=[:|])\*/g, `${LETTER}{0,20}`);
/** Matches at the end of a text whose last words are a label, as in "Pedido nº" and "the total is". */
const ending = (label: string): RegExp =>
  new RegExp(`(?<=(?:${label})(?:${GAP}${NUMBER_WORD})?(?: ?${VERB}){0,2}${GAP})`, "iy");

// Bestellnummer, Kunden-Nr., ordernummer, but none of the compounds for a phone.
const COMPOUND = `${LETTER}{3}(?<!ruf|fon|foon|tel|fax|handy|mobil|mobiel|netz|privat|notfall|kontakt|contact|service|büro|dienst)-?(?:nummer|nr|numero|szám)`;
const AMOUNT_LABEL = ending(`${anyOf(AMOUNTS)}|${UNSPACED_AMOUNTS}`);
const TIME_LABEL = ending(anyOf(TIMES));
const REFERENCE_LABEL = ending(
  [
    anyOf(REFERENCES),
    UNSPACED_OTHERS,
    COMPOUND,
    `${anyOf(OWNERS)}${GAP}${NUMBER_WORD}`,
    `${NUMBER_WORD} (?:d[eiou] |del |d')?${anyOf(OWNERS)}`,
  ].join("|"),
);
const CURRENCY_BEFORE = new RegExp(`(?<=(?:${SIGN}|\\b(?:${CODE}|R[sp]\\.?)) ?)`, "y");
const CURRENCY_AFTER = new RegExp(
  `^(?:,\\d\\d|,-)? ?(?:${SIGN}|[元円원]|(?:${CODE}|euros?|dollars?|d[óo]lares|pounds|reais|pesos|rupees|rupiah|yen|yuan|francs?|franken|lir[ae]|kr|kron(?:or|er)|zł|kč|ft|lei|tl|đồng|руб[а-я]*|грн|einwohner|habitant(?:e?s)|abitanti|inwoners)(?!${LETTER}))`,
  "i",
);

/** Saves time in lists and tables: no label ends in a digit, a comma or a line break. */
const NO_LABEL = /(?<=[\d,\n] ?)/y;

/** Parts the words of a name in code, so that `invoiceTotal` ends in "Total". */
const endsIn = (label: RegExp, words: string): boolean => {
  if (matchesAt(NO_LABEL, words, words.length)) return false;
  const spaced = words.replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return matchesAt(label, spaced, spaced.length);
};

function labelOf(site: Site, start: number): string {
  const heading = site.headingAt(start);
  return heading ? `${heading}:` : textBefore(site, start).slice(-48);
}

/** Whether a currency stands beside a number, or a word such as "total" labels it. */
export const isAmount = (site: Site, start: number, end: number): boolean =>
  matchesAt(CURRENCY_BEFORE, site.text, start) ||
  CURRENCY_AFTER.test(textAfter(site.text, end)) ||
  endsIn(AMOUNT_LABEL, labelOf(site, start));

/** Whether a word such as "created" labels a number. */
export const isTime = (site: Site, start: number): boolean => endsIn(TIME_LABEL, labelOf(site, start));

/** Whether a number is labelled as that of an order, an invoice, an account or the like. */
export const isNumberOfSomething = (site: Site, start: number): boolean =>
  endsIn(REFERENCE_LABEL, labelOf(site, start));

/** Whether a column's heading is one of these labels. */
export const namesOtherNumber = (heading: string): boolean =>
  [AMOUNT_LABEL, TIME_LABEL, REFERENCE_LABEL].some((label) => endsIn(label, `${heading}:`));
