// A change is a JSON merge patch (RFC 7386) with one addition: `{"append": […]}` lengthens a list.
// Without that, each ball and each sold card would cost every phone the whole list again.

type Fields = Readonly<Record<string, unknown>>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** What turns `before` into `after`, or undefined when they are the same. Neither may hold a null. */
export function changeBetween(before: unknown, after: unknown): unknown {
  if (isSame(before, after)) return undefined;
  if (after === undefined) return null;
  if (Array.isArray(before) && Array.isArray(after)) {
    const hasGrown = before.length > 0 && isSame(before, after.slice(0, before.length));
    return hasGrown ? { append: after.slice(before.length) } : after;
  }
  if (!isFields(before) || !isFields(after)) return after;
  const names = Object.keys({ ...before, ...after });
  return Object.fromEntries(names.map((name) => [name, changeBetween(before[name], after[name])]));
}

/** Whatever the change leaves alone keeps its identity, so a screen need not draw it again. */
export function applyChange(before: unknown, change: unknown): unknown {
  if (!isFields(change)) return change ?? undefined;
  if (Array.isArray(before)) return [...(before as unknown[]), ...(change.append as unknown[])];
  const fields = isFields(before) ? before : {};
  const changed = Object.entries(change).map(([name, part]): [string, unknown] => [
    name,
    applyChange(fields[name], part),
  ]);
  return { ...fields, ...Object.fromEntries(changed) };
}
