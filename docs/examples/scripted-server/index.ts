export * from "@baluster/testkit/server";
