/**
 * The file in a field, read whole. A browser refuses to read a file that has changed since it was
 * chosen, and the server hangs up on one over its limit; either would look like a network fault.
 */
export async function readChosenFile(input: HTMLInputElement, mostMegabytes: number) {
  const file = input.files?.[0];
  if (!file) throw new Error("Choose a file first.");
  if (file.size > mostMegabytes * 1e6) {
    throw new Error(`${file.name} is over the limit of ${mostMegabytes} MB.`);
  }
  try {
    return new File([await file.arrayBuffer()], file.name);
  } catch {
    input.value = "";
    input.focus();
    throw new Error(`${file.name} has changed or moved since you chose it. Choose it again.`);
  }
}
