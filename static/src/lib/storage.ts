// What this browser keeps about mocks, and of unsaved notes. localStorage may be forbidden or full,
// so nothing here throws. Each item has a key of its own, so that two tabs never rewrite each
// other's.

/** Browsers hold unsent work under this name, so it cannot change. */
const PREFIX = "assay-mock/";
const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** Returns whether it will survive the tab. */
export function store(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ value, storedAt: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

export function erase(key: string) {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Then it was never stored.
  }
}

export function storedKeys(folder = ""): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + folder));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function read<T>(key: string): { value: T; storedAt: number } | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export const stored = <T>(key: string) => read<T>(key)?.value;

export function eraseExpired() {
  for (const key of storedKeys()) {
    if (Date.now() - (read(key)?.storedAt ?? 0) > KEPT_FOR_MS) erase(key);
  }
}
