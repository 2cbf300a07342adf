import type { Evidence, Lab, LabResult } from "../api/types";
import { formatDate } from "../lib/format";
import { Badge } from "../ui/badge";
import { useLab } from "./titles";

export function describeDevice(lab: Lab | undefined, where: { backend: string; device: string }) {
  if (where.backend === "cuda") return `Measured on ${where.device}`;
  return `${lab?.emulates ? "Emulated" : "Run"} on ${where.device}`;
}

function describeRecording({ provenance: { measured_at } }: LabResult): string {
  if (!measured_at) return "recorded elsewhere";
  return `recorded on ${formatDate(measured_at.slice(0, "YYYY-MM-DD".length))}`;
}

interface ProvenanceProps {
  result: LabResult;
  origin?: Evidence["origin"];
}

export function ProvenanceBadge({ result, origin }: ProvenanceProps) {
  const device = describeDevice(useLab(result.lab), result.provenance);
  return (
    <Badge tone="info" icon="flask">
      {device + (origin === "recorded" ? `, ${describeRecording(result)}` : "")}
    </Badge>
  );
}
