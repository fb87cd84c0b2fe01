import { expect, test } from "vitest";
import { PROBLEMS } from "../dialect.js";
import { postgisFunctions, selectOnly } from "../index.js";
import { verdict } from "../testing/verdicts.js";

const rule = selectOnly({ dialect: "postgresql", functions: postgisFunctions });

test.each([
  "SELECT name FROM shops WHERE ST_DWithin(geog, ST_SetSRID(ST_MakePoint(13.4, 52.5), 4326)::geography, 500)",
  "SELECT ST_AsGeoJSON(ST_Transform(ST_Union(geom), 4326)), sum(ST_Area(geom)) FROM parcels",
  "SELECT GeometryType(geom) FROM shops ORDER BY geom <-> public.ST_Point(1, 2) LIMIT 5",
])("allows %s", async (sql) => {
  expect(await verdict(rule, sql)).toBe("allow");
  expect(await verdict(selectOnly({ dialect: "postgresql" }), sql)).toBe(PROBLEMS.function);
});

test.each([
  "DropGeometryTable('shops')",
  "UpdateGeometrySRID('shops', 'geom', 4326)",
  "ST_FromFlatGeobufToTable('public', 'a', '')",
  "ST_EstimatedExtent('salaries', 'geom')",
])("refuses %s", async (call) => {
  expect(await verdict(rule, `SELECT ${call}`)).toBe(PROBLEMS.function);
});
