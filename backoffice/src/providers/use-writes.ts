import { useCreate, useDelete, useRefresh, useUpdate } from 'react-admin';

interface Identified {
  readonly id: string;
}

interface Writes {
  /** Without a record, it creates one. */
  readonly save: (data: object, record?: Identified) => Promise<void>;
  readonly remove: (record: Identified) => Promise<void>;
}

const WAIT = { mutationMode: 'pessimistic', returnPromise: true } as const;

/** Each write waits for the server and throws its refusal. What is on screen is then fetched again. */
export function useWrites(resource: string): Writes {
  const [[create], [update], [remove]] = [useCreate(), useUpdate(), useDelete()];
  const refresh = useRefresh();
  return {
    async save(data, record) {
      if (record) await update(resource, { id: record.id, data, previousData: record }, WAIT);
      else await create(resource, { data }, WAIT);
      refresh();
    },
    async remove(record) {
      await remove(resource, { id: record.id, previousData: record }, WAIT);
      refresh();
    },
  };
}
