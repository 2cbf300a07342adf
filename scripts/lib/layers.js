// Fails if the parts of a tree depend on each other in a cycle. Run it from the project's root.
// A part is a folder, or a loose file beside the folders. `x.c` and `x.h` are one part.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { usesIn } from "./uses.js";

const TREES = ["", "cli/", "common/", "core/", "gpu_runner/", "server/", "static/src/"];
const SOURCES = ["*.c", "*.h", "*.cu", "static/src"];
const EXAMPLES = 3;

const partOf = (tree, path) => tree + path.slice(tree.length).replace(/\/.*|\.\w+$/, "");

/** The lines by which each part of a tree uses another, under the key "USER USED". */
function edgesIn(tree, uses) {
  const edges = new Map();
  for (const { file, target, where } of uses) {
    if (!file.startsWith(tree) || !target.startsWith(tree)) continue;
    const edge = `${partOf(tree, file)} ${partOf(tree, target)}`;
    edges.set(edge, [...(edges.get(edge) ?? []), where]);
  }
  return edges;
}

/** tsort writes a heading for each cycle, and then a line for each part in it. */
function cyclesIn(edges) {
  const { error, status, stderr } = spawnSync("tsort", {
    input: [...edges.keys()].join("\n"),
    env: { ...process.env, LC_ALL: "C" },
    encoding: "utf8",
  });
  const [, ...cycles] = (stderr ?? "").split(/.*contains a loop:\n/);
  if (status !== 0 && cycles.length === 0) throw error ?? new Error(stderr);
  return cycles.map((lines) => lines.replaceAll("tsort: ", "").trim().split("\n"));
}

/** The direction with the fewest lines comes first, since it is most likely the mistake. */
function report(cycle, edges) {
  console.error(`These depend on each other in a cycle: ${cycle.sort().join(", ")}`);
  const within = [...edges]
    .map(([edge, lines]) => ({ parts: edge.split(" "), lines }))
    .filter(({ parts }) => parts[0] !== parts[1] && parts.every((part) => cycle.includes(part)))
    .sort((a, b) => a.lines.length - b.lines.length);
  for (const { parts, lines } of within) {
    console.error(`  ${parts.join(" uses ")}`);
    for (const line of lines.slice(0, EXAMPLES)) console.error(`    ${line}`);
    if (lines.length > EXAMPLES) console.error(`    and ${lines.length - EXAMPLES} more`);
  }
}

const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...SOURCES];
const files = execFileSync("git", listing, { encoding: "utf8" }).split("\0").filter(existsSync);
const uses = files.flatMap(usesIn);
for (const tree of TREES) {
  const edges = edgesIn(tree, uses);
  // One wrong line can close dozens of cycles, and the shortest shows it best.
  const [shortest, ...others] = cyclesIn(edges).sort((a, b) => a.length - b.length);
  if (!shortest) continue;
  report(shortest, edges);
  if (others.length > 0) {
    console.error(`  Other cycles, which may have the same cause: ${others.length}`);
  }
  process.exitCode = 1;
}
if (process.exitCode) {
  console.error("Move what they share down to a layer that both may use.");
  console.error("The layers are listed in docs/contributor/architecture.md.");
}
