const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Words that may stand between a cue and its value. */
export const FILLERS =
  setOf(`a an the my our your his her their its is was are were be been s t it that this as on
  in of for from to reads number numbers num nbr nr no n nos new old current correct here now please today tomorrow
  value val datetime string str text raw iso full details customer client patient user holder applicant employee member
  yes yeah yep sure ok okay course thanks hi hello oh um well dd mm yy yyyy tt jj jjjj aaaa
  td th tr dt b i p strong span div label input br nbsp
  nummer nummeret ist lautet war der die das den am mein meine ja numéro numero número nº nro núm de du le la est c
  mon ma oui es el mi sí si di il è mio mia da do em é o meu minha sim het op van mijn är er mitt min mit numer
  numeru to jest mój moje dnia je číslo numarası numaram oli olen hai mera номер серия мой моя это`);

/** Words that are part of a cue when they follow it directly, as in "passport id". Elsewhere they label another value. */
export const CUE_ENDINGS = setOf("id ids card code date datum time ref reference");

export const CONJUNCTIONS = setOf("and or but und oder et ou y e en och og oraz ja и или");

/** Phrases that name some other number or date, which a cue further back does not reach. */
export const OTHER_LABELS = `order, orders, invoice, ticket, tracking, serial, sku, part, model, isbn, ean, gtin,
  barcode, version, build, release, commit, cve, voucher, coupon, batch, shipment, parcel, item, product, confirmation,
  booking, receipt, transaction, txn, trace, session, job, request id, case number, claim number, policy number,
  application number, customer number, customer id, member number, user id, uuid, pid, hash, seed, key, token, pin,
  otp, imei, zip, postcode, postal code, timestamp, size, bytes, length, count, total, amount, balance, price, cost,
  costs, fee, fees, paid, port, error, status, phone, telephone, tel, mobile, call, fax, helpline, hotline, flight,
  bestell*, auftrag*, rechnung*, kundennummer, telefon*, betrag, commande, facture, montant, pedido, factura, fatura,
  importe, ordine, fattura, factuur*, zamówieni*, faktur*, заказ*, 订单, 訂單, 注文, 주문, 电话, 電話, 전화,
  account id, aws account, aws account number, service account, license key, licence key, license plate, plate,
  software license number, business license number, passport js, happy birthday, birth weight, birth rate`;

/** Phrases that name some other date. "My passport expires soon, the number is" still names the passport. */
export const OTHER_DATES = `expir*, exp, valid, issued, issue date, created, updated, modified, changed, added, removed, deleted, joined,
  hired, started, since, until, due, died, death, deceased, married, moved, admitted, discharged, appointment,
  visit, signed, released, published, founded, registered, verified, delivery, delivered, party, gift, present, sale, dinner, gestorben, décédé,
  décédée, falleci*, morto, morta, overleden,
  发生, 發生, 発生, 产生, 產生, 派生, 발생`;

/** Words that make a line a request, though it has no question mark. */
export const REQUEST =
  /\b(?:please|pls|plz|kindly|provide|confirm|enter|tell me|give me|send me|share|need|what(?:'?s| is)|(?:can|could|may) (?:you|i)|bitte|veuillez|merci de|por favor|per favore|graag|podaj|proszę)|请|ください/i;
