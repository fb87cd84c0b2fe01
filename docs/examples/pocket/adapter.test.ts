import { adapterConformance } from "@baluster/testkit/adapter";
import { test } from "vitest";
import { subject } from "./subject.ts";

adapterConformance(test, subject);
