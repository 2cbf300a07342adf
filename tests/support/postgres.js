import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIANS = "/usr/lib/postgresql";

/** Debian keeps the server's programs off PATH, and its `psql` there is a slow Perl wrapper. */
export function postgresProgram(name) {
  const versions = existsSync(DEBIANS) ? readdirSync(DEBIANS).reverse() : [];
  const folders = versions.map((version) => join(DEBIANS, version, "bin"));
  folders.push(...process.env.PATH.split(delimiter));
  return folders.map((folder) => join(folder, name)).find(existsSync) ?? name;
}

export const PSQL = postgresProgram("psql");
