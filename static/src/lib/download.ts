/** Long enough for any browser to have started reading the file. */
const KEEP_MS = 60_000;

/** Saves a file. For one that comes from the server, use `DownloadButton`. */
export function download(name: string, file: Blob) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
