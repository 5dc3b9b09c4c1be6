import { useCreate, useDelete, useRefresh, useUpdate } from 'react-admin';

interface Identified {
  readonly id: string;
}

interface Writes {
  /** Without a record, it creates one. */
  readonly save: (data: object, record?: Identified, idempotencyKey?: string) => Promise<void>;
  readonly remove: (record: Identified, idempotencyKey?: string) => Promise<void>;
}

const WAIT = { mutationMode: 'pessimistic', returnPromise: true } as const;

/** Each write waits for the server and throws its refusal. What is on screen is then fetched again. */
export function useWrites(resource: string): Writes {
  const [[create], [update], [remove]] = [useCreate(), useUpdate(), useDelete()];
  const refresh = useRefresh();
  return {
    async save(data, record, idempotencyKey) {
      const meta = { idempotencyKey };
      if (record) await update(resource, { id: record.id, data, previousData: record, meta }, WAIT);
      else await create(resource, { data, meta }, WAIT);
      refresh();
    },
    async remove(record, idempotencyKey) {
      const meta = { idempotencyKey };
      await remove(resource, { id: record.id, previousData: record, meta }, WAIT);
      refresh();
    },
  };
}
