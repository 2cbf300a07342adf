import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const INCLUDE = /^\s*#\s*include "([^"]+)"/;
const IMPORT = /\b(?:from |import |import\()"(\.[^"]+)"/; // Biome allows no other spelling.

/** Each line of a file that names another, with that one's path from the project's root. */
export function usesIn(file) {
  return readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line, index) => {
      const name = (line.match(INCLUDE) ?? line.match(IMPORT))?.[1];
      if (!name) return [];
      const target = name.startsWith(".") ? join(dirname(file), name) : name;
      return [{ file, target, where: `${file}:${index + 1}: ${line.trim()}` }];
    });
}
