// The requests that have kept someone waiting, which app/banners.tsx tells them about.

import { Store } from "../lib/store";

interface Wait {
  /** Whether `interrupt` sends the request again. If not, it makes the request fail. */
  resends: boolean;
  interrupt(): void;
}

export const overdue = new Store<Wait[]>([]);

/** Lists a wait as overdue from `ms` on, until the function that it returns is called. */
export function watchWait(ms: number, wait: Wait) {
  const timer = setTimeout(() => overdue.set([...overdue.value, wait]), ms);
  return () => {
    clearTimeout(timer);
    if (overdue.value.includes(wait)) overdue.set(overdue.value.filter((one) => one !== wait));
  };
}
