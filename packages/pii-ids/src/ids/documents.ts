import { isPassport } from "./checks.js";
import type { Id } from "./id.js";

/** Documents and numbers whose country the text need not say. */
export const documents: readonly Id[] = [
  {
    type: "PASSPORT",
    cues: `passport, passports, travel document number, reisepass*, passnummer, pass nr, passeport,
      pasaporte, passaporto, passaporte, paspoort*, paszport*, passinumero, passin numero, pasnummer,
      číslo pasu, cestovní pas, útlevél*, pașaport*, pasaport*, διαβατηρ*, паспорт*, загранпаспорт*,
      护照, 護照, パスポート, 旅券, 여권, पासपोर्ट, جواز السفر, جواز سفر, דרכון, hộ chiếu, paspor`,
    hints: "ppt no, pp no",
    shape: /^(?=(?:\D*\d){4})[A-Z\d]{6,12}$/,
    check: isPassport,
    example: "533380006",
  },
  {
    type: "DRIVER_LICENSE",
    cues: `driver licen*, drivers licen*, driver s licen*, driving licen*, driver lic, drivers lic,
      driver s lic, driving permit, learner s permit, licence number, license number, licence no,
      license no, dl number, dl no, dln, führerschein*, fuehrerschein*, permis de conduire,
      numéro de permis, permiso de conducir, licencia de conducir, licencia de manejo,
      carnet de conducir, carné de conducir, patente di guida, numero patente, numero di patente,
      carta de condução, carteira de motorista, carteira de habilitação, cnh, rijbewijs*,
      prawo jazdy, prawa jazdy, körkort*, førerkort*, kørekort*, ajokort*, řidičský průkaz, ehliyet*,
      водительское удостоверение, водительские права, 驾驶证, 驾照, 駕照, 免許証, 運転免許, 운전면허`,
    hints: "licence, license, lic, DL, CDL, permis, patente, licencia",
    topic:
      /\b(?:driv(?:e|ing)|dmv|dvla|vehicle|cars?\b|c?dl\b|(?:my|his|her|mon|mia|mi) (?:lic|permis|patente))/i,
    shape: /^(?=(?:\D*\d){3})[A-Z\d]{6,20}$/,
    example: "D123-4567-8901",
  },
  {
    type: "TAX_ID",
    cues: `tax id, tax ids, tax number, tax no, tax identification, tax identifier, tax reference,
      tax payer id, tax payer number, tax payer identification, steuernummer, steuer nr,
      numéro fiscal, identifiant fiscal, identificación fiscal, número fiscal, identificação fiscal,
      fiscaal nummer, skattenummer, adóazonosító*, vergi numarası, vergi no, vergi kimlik, npwp,
      纳税人识别号, 税号, mã số thuế`,
    hints: "tin, nif, nit, ruc, st nr",
    shape: /^(?=(?:\D*\d){6})[A-Z\d]{8,20}$/,
    example: "12-3456789",
  },
  {
    type: "NATIONAL_ID",
    cues: `national id, national identity, national identification, national number,
      national registration number, identity card, identity number, identity no, identity document,
      identification card, id card, my id number, personal id, personal identity,
      personal identification number, personal identity code, personal code, citizen id,
      citizenship number, government id, state id number, resident id, residence permit, civil id,
      emirates id, iqama, voter id, personalausweis*, ausweisnummer, ausweis nr, carte d identité,
      carte nationale d identité, pièce d identité, documento de identidad, número de identidad,
      cédula, carta d identità, carteira de identidade, bilhete de identidade, identiteitskaart*,
      dowód osobisty, dowodu osobistego, numer dowodu, občanský průkaz, személyi igazolvány*,
      удостоверение личности, رقم الهوية, الرقم القومي, căn cước, cccd`,
    hints: "id number, id no, nin, cni",
    topic: /birth|\b(?:dob|national|citizen|your id|nin|cni)\b/i,
    shape: /^(?=(?:\D*\d){4})[A-Z\d]{6,20}$/,
    example: "L01X00T47",
  },
  {
    // Nine digits are an SSN or a SIN, which pii finds. 1-800 starts a helpline.
    type: "NATIONAL_ID",
    cues: `social security, social insurance, health card, health insurance number,
      krankenversichertennummer, versichertennummer`,
    shape: /^(?!1?8(\d)\1\d{7}$)(?=(?:\D*\d){8})[A-Z\d]{10,16}$/,
    example: "1234 567 890 12",
  },
];
