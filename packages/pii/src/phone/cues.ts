import { cue, mention } from "../scan/cues.js";
import { type Site, textAfter, textBefore } from "../scan/detector.js";
import { endsInLabel } from "../scan/labels.js";
import { isValidInternational } from "./plans.js";

/** Words that can only mean a phone number. */
const PHONE_WORDS = `(?:tele|cell|smart)?phones? phone_?(?:numbers?|num|no) tel ph mobiles? mob cell cellular
  (?:tele)?fax facsimile landline hotline helpline whats_?app viber sms msisdn toll_free
  (?:wa|whats_?app|caller)_id e\\.?164
  (?:direct|support|office|home|main)_line (?:contact|mobile|cell|fax|tel|call_back)_(?:numbers?|num|no)
  (?:my|his|her|your|our|their)_(?:new_)?number (?:call|ring|text|message|reach|dial|contact)_(?:me|us|him|her|them)
  t[ée]l[ée]ph[a-z]* tél tel[eé]f[oó][a-z]* telefoon[a-z]* telf tlf tfno fone fon handy(?:nummer)? mobil[a-z]*nummer mobil
  rufnummer durchwahl portable m[óo]vil celular cellulare telem[óo]vel mobiel gsm puhelin[a-z]* telepon
  телефон[а-я]* тел моб τηλέφωνο τηλ điện_thoại sđt nomor_(?:hp|telepon) no\\.?_hp wa\\.me ☎ 📞 📱
  (?:meine|unsere|mijn|ons|mitt)_nummer (?:mon|notre|mi|nuestro|mio|meu)_n[uú]m[eé]ro мой_номер
  电话 電話 手机 手機 致电 传真 携帯 전화 휴대폰 핸드폰 연락처
  هاتف جوال تلفن موبایل טלפון फ़?ोन मोबाइल โทร`;
export const phoneCue = cue(PHONE_WORDS);
const phoneMention = mention(`${PHONE_WORDS} contact_(?:details|info(?:rmation)?|us)`);

/** Before "call" or "text", these make it a noun, or a name in code: "the call", "API call", `Worker.call`. */
const AS_VERB = String.raw`(?<!\b(?:the|this|that|each|every|api|rpc|function|method|system|tool)\s|\w\.)`;

/** Words for getting in touch. They often come before a phone number, and seldom before another. */
export const contactCue =
  cue(`${AS_VERB}(?:call(?:ed|ing)?|text(?!")|texted) (?:calls?|texts?|sms)_(?:from|to) caller dial(?:l?ed|l?ing)?
  ring be_reached reachable contact(?:s|ed)? rsvp in_touch composez voicemail switchboard pager
  (?:home|work|direct|office|desk|reception|callback|[tmpf])(?="?:) [tm](?=\\.\\s[0+(])
  anrufen rufen ruf erreichbar kontakt[a-z]* appele[rz] appelle joignable joindre contacte[rz] ll[aá]m[ae][a-z]* contact[oa]r?
  comun[ií](?:car|que)[a-z]* (?:za)?dzwo[nń][a-z]* ringa? chiam[a-z]+ contatt[a-z]+ lig(?:ue|ar) contato bel(?:len)? bereikbaar (?:по)?звони[а-я]* 联系 連絡 拨打 اتصل`);

/**
 * Words that come before all kinds of numbers: "the counter reached", "calls this month". They count only
 * for a number that is written as phone numbers are, or that "at" or "on" leads up to.
 */
export const everydayCue = cue("calls? call_back texts? reach desk office reception erreichen bereiken");

const PREPOSITION = /(?:^|\s)(?:at|on|via|unter|au|al|allo|op|på|pod|по):? \(?$/i;
const HINT = new RegExp(
  [
    /(?:^|[\s"_])(?:[Nn]umber|[Nn]ummer|[Nn][uú]m[eé]ro)(?: is)?[:"' ]+$/,
    /@[\w.-]+\.[a-z]+(?: or| and|[\s,;|/"']){1,4}$/, // an e-mail address
    /[a-z],? [A-Z]{2},? \d{5}(?:-\d{4})?[\s,|]{1,4}$/, // a US postal address
    /\b(?:[Rr]egards|[Ss]incerely|Grüßen?|[Cc]ordialement),?\s+(?:[^\d\n]+\n){1,3}$/, // a signature
    /\b(?:me|us|him|her|them|I'm|I am|available) (?:at|on) $/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const SENT_TO = /\b(?:[Ss]en[dt]|[Ff]orward(?:ed)?) [a-z ]{0,24}\bto $/;
// A cell, a line, or an item of a list, with no label of its own.
const UNLABELLED = /(?:(?:^|[^:=\s"'])\s*[\n,(]\s*["']?|[^:=\s] {2,}|\d (?:or|and|to) |value=["'])$/;

/** Whether a word such as "at" or "on" leads up to the number. */
export const isIntroduced = (site: Site, start: number): boolean =>
  PREPOSITION.test(textBefore(site, start).slice(-9));

/**
 * The weakest cues: what often stands just before a phone number, or a phone word some way back.
 *
 * @param distinct Whether the number is written as only phone numbers are. Then "at" or "sent to" is enough.
 */
export function isHinted(site: Site, start: number, distinct: boolean): boolean {
  const before = textBefore(site, start);
  if (distinct && (isIntroduced(site, start) || SENT_TO.test(before))) return true;
  if (endsInLabel(before) || site.headingAt(start)) return false;
  return HINT.test(before) || (UNLABELLED.test(before.slice(-24)) && phoneMention(site, start));
}

const SENDER_OR_RECIPIENT = /(?:^|")(?:from|to|sender|recipient(?:_id)?)(?:": ?"|: )$/;

/** Messaging APIs, such as WhatsApp's, give the two ends of a message as international numbers with no `+`. */
export const isAddressOfMessage = (site: Site, start: number, digits: string): boolean =>
  /^[1-9]\d{10,12}$/.test(digits) &&
  SENDER_OR_RECIPIENT.test(textBefore(site, start).slice(-20)) &&
  isValidInternational(digits);

const LABEL_AFTER =
  /^(?:[ -]{1,3}\(?(?:office|home|work|desk|fax|mobile|cell|phone|tel)(?! ?\w| ?:)| is (?:my|his|her|our) (?:phone|cell|mobile|number))/i;

/** A label after the number, as in a signature. */
export const isLabelledAfter = ({ text }: Site, end: number): boolean =>
  LABEL_AFTER.test(textAfter(text, end));
