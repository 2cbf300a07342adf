/** A result names each metric by a key of the form `arm.metric`. */
export function splitKey(key: string): { arm: string; metric: string } {
  const [arm = "", metric = ""] = key.split(".");
  return { arm, metric };
}
