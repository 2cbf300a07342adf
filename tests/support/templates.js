// Folders that are slow to make and quick to copy, such as a cluster. They are kept under build/.
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { root } from "./programs.js";

const remove = (path) => rmSync(path, { recursive: true, force: true });
const copy = (from, to) => execFileSync("cp", ["-a", `${from}/.`, to]);

/** Several test files may do this at once. The first to finish gives the template its name. */
function keep(made, shelf, name) {
  mkdirSync(shelf, { recursive: true });
  for (const other of readdirSync(shelf)) if (!other.startsWith(name)) remove(join(shelf, other));
  const draft = mkdtempSync(join(shelf, `${name}-draft-`));
  copy(made, draft);
  try {
    renameSync(draft, join(shelf, name));
  } catch (error) {
    remove(draft);
    if (!existsSync(join(shelf, name))) throw error;
  }
}

/**
 * Leaves `folder` as `fill()` would. That is called only the first time, and again whenever one of
 * `programs`, the paths of those that it runs, has changed.
 */
export async function fillFromTemplate(folder, programs, fill) {
  const shelf = join(root, "build/templates", encodeURIComponent(programs[0]).slice(-200));
  const name = programs.map((path) => statSync(path).mtimeMs).join("-");
  if (existsSync(join(shelf, name))) return copy(join(shelf, name), folder);
  await fill();
  keep(folder, shelf, name);
}
