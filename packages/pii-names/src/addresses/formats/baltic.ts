import type { StreetFormat } from "../format.js";

export const baltic: StreetFormat = { middle: "tänav tee mnt maantee puiestee iela gatvė prospekts" };
