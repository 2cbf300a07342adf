// The data folder of an empty site, made once for each build, which is far quicker to copy than
// initdb and the migrations are to run.
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { makeTempDir, programPath, root } from "./programs.js";

/** Only the fault tests cut PostgreSQL off, and they start their own. */
const NO_WAITING_FOR_THE_DISK = "fsync = off\nfull_page_writes = off\n";

const remove = (path) => rmSync(path, { recursive: true, force: true });
const copy = (from, to) => execFileSync("cp", ["-a", `${from}/.`, to]);

function templatePath() {
  const builtAt = ["assay", "assay-server"].map((name) => statSync(programPath(name)).mtimeMs);
  const build = encodeURIComponent(programPath(""));
  return join(root, "build/site-templates", build, builtAt.join("-"));
}

/** Several test files may do this at once. The first to finish gives the template its name. */
function keepAsTemplate(dataDir, template) {
  const [folder, name] = [dirname(template), basename(template)];
  mkdirSync(folder, { recursive: true });
  for (const other of readdirSync(folder)) if (!other.startsWith(name)) remove(join(folder, other));
  const draft = mkdtempSync(`${template}-draft-`);
  copy(dataDir, draft);
  try {
    renameSync(draft, template);
  } catch (error) {
    remove(draft);
    if (!existsSync(template)) throw error;
  }
}

/** A data folder as `startOnce(folder)` leaves it, which is called only if there is no template. */
export async function copyOfEmptySite(startOnce) {
  const [template, dataDir] = [templatePath(), makeTempDir()];
  if (existsSync(template)) {
    copy(template, dataDir);
  } else {
    await startOnce(dataDir);
    appendFileSync(join(dataDir, "postgres/data/postgresql.conf"), NO_WAITING_FOR_THE_DISK);
    keepAsTemplate(dataDir, template);
  }
  return dataDir;
}
