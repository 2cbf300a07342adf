// A regrade that goes with publishing. It is counted before it can be asked for.

import { useState } from "preact/hooks";
import { newIdempotencyKey } from "../api/client";
import { useResource } from "../api/resource";
import { CheckField } from "../ui/field";
import { ErrorNotice } from "../ui/notice";
import { RegradeCounts, type RegradeReport } from "./regrade-counts";
import { useSettled } from "./use-settled";

/** `rehearse` is a dry run of the publishing. `basis` must change whenever its counts may. */
export function useRegrade(
  offered: boolean,
  basis: unknown,
  rehearse: () => Promise<{ regrade?: RegradeReport } | undefined>,
) {
  // Part of the key, so that counts are never remembered from an earlier tick.
  const [tick, setTick] = useState<string>();
  const wanted = offered && tick !== undefined;
  const text = JSON.stringify(basis);
  const counting = useSettled(text) === text && wanted;
  const counts = useResource(`me/admin/regrade/${counting ? tick + text : ""}`, async () =>
    counting ? (await rehearse())?.regrade : undefined,
  );
  return {
    offered,
    wanted,
    counts,
    /** Publishing has to wait, since the author has not seen the counts. */
    uncounted: wanted && !counts.data,
    choose: (ticked: boolean) => setTick(ticked ? newIdempotencyKey() : undefined),
  };
}

export function RegradeOffer({ regrade }: { regrade: ReturnType<typeof useRegrade> }) {
  const { data, error, reload } = regrade.counts;
  if (!regrade.offered) return null;
  return (
    <>
      <CheckField
        label="The key has changed: regrade past answers on publishing"
        checked={regrade.wanted}
        onChange={regrade.choose}
      />
      {error && <ErrorNotice title="Could not count the regrade" error={error} retry={reload} />}
      {regrade.wanted && !error && (
        <section class="card stack" aria-label="Regrade" aria-live="polite">
          <p>{data ? summaryOf(data) : "Counting what would change…"}</p>
          {data && <RegradeCounts report={data} />}
        </section>
      )}
    </>
  );
}

const summaryOf = ({ learners_notified }: RegradeReport) =>
  learners_notified > 0
    ? "Nothing has changed yet. Publishing will do this:"
    : "No past answer or finished mock would change.";
