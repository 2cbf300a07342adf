// What every page says about the connection.

import { overdue } from "../api/overdue";
import { useOnline } from "../lib/online";
import { useStore } from "../lib/store";
import { Button } from "../ui/button";

export function OfflineBanner() {
  const online = useOnline();
  return (
    <div role="status">
      {!online && <p class="banner tone-warning">You are offline. Reconnect to check answers.</p>}
    </div>
  );
}

/** `onDone` is to take the focus, since the button that has it is about to go. */
export function OverdueBanner({ onDone }: { onDone(): void }) {
  const waits = useStore(overdue);
  const resendable = waits.filter((wait) => wait.resends);
  function interrupt() {
    for (const wait of resendable.length > 0 ? resendable : waits) wait.interrupt();
    onDone();
  }
  return (
    <div aria-live="polite">
      {waits.length > 0 && (
        <p class="banner overdue tone-warning">
          The server is taking a long time to answer.
          <Button onClick={interrupt}>
            {resendable.length > 0 ? "Try again" : "Stop waiting"}
          </Button>
        </p>
      )}
    </div>
  );
}
