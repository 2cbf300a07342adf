import { useAddress } from "../lib/router";
import { type BenchView, viewHref } from "../links";

const NAMES = ["run", "versus", "evidence", "before", "chart", "series", "metric"] as const;

/** The bench's state, and the address of that state with some changes. */
export function useView(lab: string) {
  const { searchParams } = useAddress();
  const view: BenchView = Object.fromEntries(NAMES.map((name) => [name, searchParams.get(name)]));
  view.run ||= view.evidence;
  return { ...view, href: (changes: BenchView = {}) => viewHref(lab, { ...view, ...changes }) };
}
