import type { StreetFormat } from "../format.js";

export const slavic: StreetFormat = {
  first: "ul ulica ulice ulitsa aleja nám náměstí třída trg bulevar",
  middle: "ulica cesta náměstí námestie",
};
