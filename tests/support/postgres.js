import { existsSync, readdirSync } from "node:fs";

const DEBIANS = "/usr/lib/postgresql";

/** Debian keeps the server's programs off PATH, and its `psql` there is a slow Perl wrapper. */
export function postgresProgram(name) {
  const versions = existsSync(DEBIANS) ? readdirSync(DEBIANS) : [];
  return (
    versions.map((version) => `${DEBIANS}/${version}/bin/${name}`).findLast(existsSync) ?? name
  );
}

export const PSQL = postgresProgram("psql");
