import type { ComponentChildren } from "preact";
import type { Evidence, LabResult } from "../api/types";
import { Disclosure } from "../ui/disclosure";
import { Details } from "./lab-details";
import { ProvenanceBadge } from "./provenance";
import { Terms } from "./terms";
import { Transcript } from "./transcript";

interface Props {
  result: LabResult;
  origin?: Evidence["origin"];
  /** What shows without a click. */
  top: ComponentChildren;
  /** Disclosures, which come before those that every result has. */
  children: ComponentChildren;
}

/** A result always says where it ran, and has its numbers, set-up and limits. */
export function ResultCard({ result, origin, top, children }: Props) {
  return (
    <div class="card lab-result">
      <div class="stack">
        <p>
          <ProvenanceBadge result={result} origin={origin} />
        </p>
        {top}
        <Terms result={result} />
      </div>
      {result.transcript && (
        <Disclosure title="Transcript" startOpen>
          <Transcript text={result.transcript} />
        </Disclosure>
      )}
      {children}
      <Details result={result} />
    </div>
  );
}
