import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A signal for each card, of whether it is in the set. A change wakes only the cards it concerns. */
export function useMembership(
  members: ReadonlySignal<ReadonlySet<number | undefined>>,
): (card: number) => ReadonlySignal<boolean> {
  const [flags] = useState(() => new Map<number, Signal<boolean>>());
  useLayoutEffect(
    () => members.subscribe((set) => flags.forEach((flag, card) => (flag.value = set.has(card)))),
    [members, flags],
  );
  return (card) => {
    const flag = flags.get(card) ?? signal(members.peek().has(card));
    flags.set(card, flag);
    return flag;
  };
}
