// Checks the manual's links and anchors, the source files that it names, and the pages that code
// names. It reads the files of the git repository in the current folder.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const LISTING = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
const files = execFileSync("git", LISTING, { encoding: "utf8" }).split("\0").filter(existsSync);
const topFolders = new Set(files.map((file) => file.match(/^[^/]+\//)?.[0]));

const isPage = (file) => /^(docs\/.*|[A-Z]+)\.md$/.test(file);
const isData = (file) => /^(content|tests\/data)\//.test(file);
const read = (file) => readFileSync(file, "utf8");
const blankOut = (text, pattern) => text.replace(pattern, (found) => found.replace(/./g, " "));
const withoutBlocks = (text) => blankOut(text, /^```.*?^```/gms);

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  const headings = withoutBlocks(read(page)).match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function faultOfLink(file, anchor) {
  if (!existsSync(file)) return "there is no such file";
  if (anchor && !anchorsOf(file).includes(anchor)) return "there is no such heading";
}

/** A page may give a path from any folder, as the front end's page does from static/src. */
function faultOfPath(path) {
  if (!topFolders.has(path.match(/^[^/]+\//)[0])) return;
  const wanted = `/${path.replace(/\/$/, "")}/`;
  if (!files.some((file) => `/${file}/`.includes(wanted))) return "there is no such file";
}

function check(file, text, pattern, faultOf) {
  for (const match of text.matchAll(pattern)) {
    const fault = faultOf(...match.slice(1));
    if (!fault) continue;
    const line = text.slice(0, match.index).split("\n").length;
    console.error(`${file}:${line}: ${match[0]}: ${fault}`);
    process.exitCode = 1;
  }
}

for (const page of files.filter(isPage)) {
  const text = withoutBlocks(read(page));
  check(
    page,
    blankOut(text, /`[^`\n]+`/g),
    /(?<=\]\()([^:#)]*)(?:#([^)]*))?(?=\))/g,
    (to, anchor) => faultOfLink(to ? join(dirname(page), to) : page, anchor),
  );
  check(page, text, /(?<=`)([a-z_]+\/[a-z0-9_./-]*)(?=[` ])/g, faultOfPath);
}
for (const file of files.filter((each) => !isPage(each) && !isData(each))) {
  const text = blankOut(read(file), /https?:\/\/\S+/g);
  check(file, text, /\b(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g, faultOfLink);
}
