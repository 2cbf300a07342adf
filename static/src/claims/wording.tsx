import type { Lab } from "../api/types";
import { wordClaim } from "./sentences";

/** A claim in sentences, with the lab's titles in place of `arm.metric`. */
export function ClaimWording({ claim, lab }: { claim: string; lab: Lab | undefined }) {
  const parts = wordClaim(claim, lab).map((part) =>
    typeof part === "string" ? part : <b class="claim-arm">“{part.arm}”</b>,
  );
  return <p class="claim-wording">{parts}</p>;
}
