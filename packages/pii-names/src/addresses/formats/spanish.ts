import type { StreetFormat } from "../format.js";

export const spanish: StreetFormat = {
  first: "calle avenida avda paseo plaza carrera camino carretera calzada ronda travesía carrer",
};
