import type { StreetFormat } from "../format.js";

export const german: StreetFormat = {
  middle: "straße strasse str allee weg platz gasse damm ufer chaussee",
  endings: "straße strasse str allee weg platz gasse damm ufer chaussee",
};
