import { asLearner } from "../accounts/session";
import { useAction } from "../api/action";
import { useIdempotencyKeys } from "../api/keys";
import { remember } from "../api/resource";
import { navigate } from "../lib/router";
import { runHref } from "../links";
import { type RunRequest, startRun } from "./api";
import { runKey } from "./use-run";

/** Starts a run and opens it. */
export function useStartRun() {
  const keyFor = useIdempotencyKeys();
  return useAction(async (plan: RunRequest) => {
    const run = await asLearner(() => startRun(plan, keyFor(plan)));
    remember(runKey(run.id), run);
    navigate(runHref(run.id));
  });
}
