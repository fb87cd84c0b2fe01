// The names of fields that hold personal data. Case, accents, separators and words such as "of" and "de" do
// not count. `#` stands for "number" in its spellings, and `#?` for that or nothing.

/** Names that say what their value is, wherever they stand. */
export const SURE = {
  name: `first name, given name, given names, forename, forenames, christian name, middle name, middle names,
    middle initial, last name, surname, family name, maiden name, birth name, married name, lname, mname,
    first names, last names, surnames, first nm, last nm, patronymic, additional name, name on card, name on account, cardholder, cardholder name,
    account holder, account holder name, holder name, first and last name, name and surname,
    vorname, vornamen, nachname, familienname, zuname, geburtsname, rufname, kontoinhaber, karteninhaber,
    prenom, prenoms, nom famille, nom naissance, nom usage, nom jeune fille, nom et prenom, titulaire,
    apellido, apellidos, apellido paterno, apellido materno, primer nombre, segundo nombre, nombre pila,
    cognome, cognom, cognoms, intestatario, sobrenome, apelido, primeiro nome, ultimo nome, nome proprio, nome mae,
    voornaam, voornamen, achternaam, familienaam, roepnaam, voorletters, tussenvoegsel, rekeninghouder,
    imie, imiona, nazwisko, fornamn, efternamn, fornavn, etternavn, efternavn, mellomnavn, etunimi, sukunimi,
    krestni jmeno, prijmeni, priezvisko, keresztnev, vezeteknev, prenume, nume familie, soyad, soyadi,
    фамилия, отчество, фио, прізвище, επώνυμο, 氏名, 姓名, 성명`,
  birthDate: `dob, d o b, date birth, birth date, birth dt, birthday, bday, bdate, birth, born, born on, born at,
    year birth, yob, day birth, month birth, dobs, birth dates, birthdays, birth datetime, birth date time,
    geburtsdatum, geburtstag, geburtsjahr, geb datum, gebdat, geboren, geboren am, naissance, date naissance, ddn,
    nacimiento, fecha nacimiento, fecha nac, cumpleanos, nascita, data nascita, nascimento, data nascimento,
    data nasc, dt nasc, geboortedatum, geboortejaar, data urodzenia, fodelsedatum, fodselsdato, foedselsdato,
    syntymaaika, datum narozeni, datum narodenia, szuletesi datum, szuletesi ido, data nasterii, dogum tarihi,
    дата рождения, дата народження, ημερομηνία γέννησης, 生年月日, 出生日期, 생년월일`,
  street: `street, street name, street address, street line, street#, address line, address lines, addr line,
    house#, house name, house number or name, home address, residential address, mailing address, postal address, billing address,
    shipping address, delivery address, formatted address, extended address, po box, post office box,
    strasse, anschrift, hausnummer, hausnr, adresszusatz, lieferadresse, rechnungsadresse, postfach,
    rue, nom rue, numero rue, adresse postale, complement adresse, calle, domicilio, numero civico, civico,
    rua, logradouro, morada, straat, straatnaam, huisnummer, ulica, numer domu, gata, gatuadress, gateadresse,
    vejnavn, katuosoite, ulice, utca, lakcim, strada, улица, вулиця, οδός, 住所`,
  postcode: `postcode, postal code, postal, zip, zip code, pincode, eircode, plz, postleitzahl, code postal,
    codigo postal, codice postale, cep, kod pocztowy, postnummer, postnr, postinumero, psc, iranyitoszam,
    cod postal, posta kodu, postcodes, postal codes, zip codes, 郵便番号, почтовый индекс`,
  passport: `passport#?, passports, travel document#, reisepass#?, passnummer, pass nr, passeport#?, pasaporte#?, passaporto#?,
    passaporte#?, paspoort#?, paszport, paszportu, паспорт, паспорта`,
  licence: `driver license#?, drivers license#?, driver licence#?, drivers licence#?, driving licence#?,
    driving license#?, license number, licence number, license no, licence no, license num, licence num, dl#, dln,
    fuhrerschein#?, fuehrerschein#?, permis conduire, permis#, permiso conducir, licencia conducir, carnet conducir,
    patente guida, numero patente, carta conducao, cnh, rijbewijs#?, prawo jazdy, korkort#?`,
  taxId: `tax#, taxpayer#, tax identifier, tax identification#?, taxpayer identification#?, tax file#, tax reference,
    tin#?, itin, ein, utr, tfn, pan#, pan card, vat#, steuer#, steueridentifikationsnummer, steuer idnr,
    numero fiscal, identifiant fiscal, nif, nie, cuit, cuil, rut, codice fiscale, fiscal code, partita iva,
    cpf, contribuinte, nip, инн`,
  ssn: "ssn#?, ssns, ssn last, social security#?, social sec#?",
  nationalId: `national#, national id#, national identity#?, national identification#?, national identifier,
    national insurance#?, social insurance#?, ni#, nino, nhs#, medicare#, government id, gov id, id number, id card#?,
    identity card#?, identity number, identity document#?, personal number, personal id#?, personal code,
    personal identity#, citizen#, resident registration#, aadhaar#?, aadhar#?, nric, curp, pps#, ppsn, emirates id,
    personalausweis#?, ausweis#, sozialversicherungsnummer, sv nummer, svnr, ahv#?, securite sociale, numero secu,
    nir, cni, carte identite, dni, cedula, seguridad social, seguro social, carta identita, cartao cidadao,
    bsn, burgerservicenummer, rijksregisternummer, pesel, personnummer, personnr, fodselsnummer, cpr#?,
    henkilotunnus, hetu, kennitala, rodne cislo, cnp, oib, jmbg, egn, tc kimlik#?, tckn, снилс`,
  account: `account number, account no, account num, account nr, account nbr, acct no, acct num, acct number,
    acc no, account numbers, bank account#?, bank accounts, bank acct, checking account#?, savings account#?, bban, clabe,
    kontonummer, konto nr, bankkonto, numero compte, compte bancaire, rib, numero cuenta, cuenta bancaria,
    numero conto, conto corrente, numero conta, conta corrente, conta bancaria, rekeningnummer, bankrekening,
    numer konta, numer rachunku, tilinumero, cislo uctu, номер счета`,
  sortCode:
    "sort code, bank code, branch code, bsb#?, transit#, blz, bankleitzahl, code guichet, clearingnummer",
  routing: "routing#?, aba#?, routing transit#?",
  securityCode: `cvv, cvc, cvn, csc, ccv, security code, card code, card verification#?, card verification code,
    card verification value, prufnummer, kartenprufnummer, cryptogramme, codigo seguridad, codice sicurezza,
    codigo seguranca`,
} as const;

/** Names that count only where their surroundings or their value say so. */
export const UNSURE = {
  /** A person's more often than not. */
  likelyName: `full name, fname, complete name, preferred name, real name, vollstandiger name, nom complet,
    nombre completo, nome completo, volledige naam`,
  bareName: `name, names, display name, legal name, nickname, nom, nombre, nombres, nome, naam, namn, navn, nimi,
    jmeno, nev, nume, имя, όνομα, 名前, 이름`,
  /** Under a name. */
  namePart: "first, last, middle, given, family",
  /** Under a birth date. */
  datePart:
    "year, month, day, yyyy, mm, dd, jahr, monat, tag, annee, mois, jour, ano, mes, dia, anno, mese, giorno",
  bareAddress: `address, addresses, address to, address from, addr, adresse, adres, adress, adresa, direccion, indirizzo, endereco, osoite,
    residence, ship to, bill to, deliver to, адрес, διεύθυνση, 地址, 주소`,
  /** Under an address or a person, or beside the parts of one. */
  town: `city, town, village, suburb, locality, municipality, county, line, lines, apartment#?, apt#?, flat#?, suite,
    ort, stadt, wohnort, ville, commune, ciudad, localidad, poblacion, municipio, colonia, citta, comune, cidade,
    bairro, woonplaats, plaats, stad, miasto, miejscowosc, postort, poststed, kaupunki, mesto, город`,
  /** Under an address. */
  addressPart:
    "unit#?, building#?, floor, road, house, district, admin area, neighborhood, neighbourhood, via, cap, cp, pin",
  /** Beside a bank's code. */
  bareAccount: "account, acct, konto, compte, cuenta, conto, conta, rekening",
  /** Generic names, such as `value` or `old`. They take their meaning from the enclosing field, or from the record's `type`. */
  wrapper: `value, text, formatted, full, raw, display, date, iso, number, no, num, nr, nummer, numero, document#,
    s, n, string value, integer value, timestamp value, seconds, content, answer, old, new, old value, new value,
    from, to, before, after, current, previous, original, string, m, l, ss, number long,
    lower, upper, lowercase, uppercase, normalized, normalised, utc, ms, timestamp, en, ar, es, fr, ja, ko, ru, zh`,
} as const;

export const NUMBER_WORDS = "number, num, no, nr, nbr, id, numbers, ids, nummer, numero";

/** Words that may follow a name and add nothing, such as Salesforce's `__c`. */
export const SUFFIXES = "c, pc, txt, str, string, field, input, kana, kanji, latin, local";

export const LINKS = "of, s, de, du, des, del, della, di, da, do, d, la, der, van";

/** Whose name a `name` is, by the word before it or the field around it. Plurals count too. */
export const OWNERS = {
  person: `person, people, individual, human, customer, cust, client, contact, lead, user, member, subscriber,
    patient, practitioner, doctor, physician, guardian, mother, father, spouse, kin, dependent, dependant,
    employee, staff, manager, applicant, student, teacher, guest, passenger, traveler, traveller, attendee,
    resident, landlord, buyer, shopper, payer, payee, beneficiary, borrower, insured, policyholder, claimant,
    holder, recipient, sender, caller, requester, assignee, reporter, author, owner, signer, donor,
    supervisor, candidate, contractor, volunteer, participant, visitor, nurse, therapist, prescriber, witness,
    wife, husband, debtor, creditor, guarantor, consignee, committer,
    kunde, kunden, kontakt, mitarbeiter, empfanger, ansprechpartner, personne, utilisateur, destinataire,
    cliente, persona, contacto, paciente, usuario, titular, paziente, utente, pessoa, contato, klant, klient, kund`,
  /** Words that introduce an address, and the name of whoever lives there. */
  delivery: "billing, shipping, mailing, delivery, bill to, ship to, home, residential",
  thing: `product, item, plan, price, category, brand, repo, repository, project, package, module, branch, tool,
    function, model, file, folder, directory, host, server, domain, service, app, application, device, table,
    column, field, database, company, organization, organisation, org, business, merchant, store, shop, bank, team,
    group, role, country, state, region, event, tag, label, channel, course, hotel, venue, restaurant, school,
    workspace, tenant, vendor, supplier, location, calendar`,
  /** Wrapper fields, which say nothing about the record inside them. */
  wrapper: `data, detail, info, information, attribute, property, properties, record, row, result, node, edge,
    entry, entries, list, resource, profile, body, payload`,
} as const;

/** Other fields of a record that tell what its `name` names. */
export const NEIGHBOURS = {
  person:
    "gender, sex, nationality, salutation, job title, occupation, marital status, salary, anrede, geschlecht",
  /** A business has these too. */
  contact: "email, e mail, mail, email address, phone#?, mobile#?, telephone#?, tel, telefon, telefono, age",
  /** Fields that a person's record never has. They outweigh `gender`, which a product may have too. */
  goods: "sku, gtin, ean, upc, stock",
  thing: `price, unit price, cost, version, website, homepage, domain, industry, opening hours, rating, cuisine,
    employees, path, size, mime type, parameters, input schema, port, namespace, members`,
  /** Their value says what the record is. */
  kind: "type, kind, object, resource type, typename, entity, entity type",
} as const;

/** The fields of a record that stands for one field, as `{ question: "Surname", answer: "Tal" }` does. */
export const PAIR = {
  label: "name, key, label, field, field name, question, attribute, property, title, type, id",
  value: "value, values, field value, answer, response, old, new, old value, new value, from, to",
} as const;
