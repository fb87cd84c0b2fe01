import type { StreetFormat } from "../format.js";

const french = { first: "rue avenue av boulevard bd chemin allée impasse quai cours faubourg" };
const spanish = {
  first: "calle avenida avda paseo plaza carrera camino carretera calzada ronda travesía carrer",
};
const portuguese = { first: "rua travessa praça largo estrada alameda rodovia" };
const italian = { first: "via viale piazza piazzale corso vicolo strada" };
const german = {
  middle: "straße strasse str allee weg platz gasse damm ufer chaussee",
  endings: "straße strasse str allee weg platz gasse damm ufer chaussee",
};
const dutch = { endings: "straat laan gracht plein kade dijk singel dreef" };
const nordic = {
  middle: "gata gade vej vei väg allé",
  endings:
    "gatan vägen gränd torget gade vej stræde veien vegen vei gata katu tie kuja polku braut vegur stræti",
};
const baltic = { middle: "tänav tee mnt maantee puiestee iela gatvė prospekts" };
const slavic = { first: "ul ulica ulice ulitsa aleja nám náměstí třída trg bulevar", middle: "ulica cesta" };
const hungarian = { middle: "utca u út útja tér körút rakpart rkp" };
const romanian = { first: "str strada bulevardul calea aleea" };
const turkish = { middle: "caddesi cad sokak sokağı sk bulvarı" };

export const continental: readonly StreetFormat[] = [
  french,
  spanish,
  portuguese,
  italian,
  german,
  dutch,
  nordic,
  baltic,
  slavic,
  hungarian,
  romanian,
  turkish,
];
