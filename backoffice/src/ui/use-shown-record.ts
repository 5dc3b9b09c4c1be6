import type { UseQueryResult } from '@tanstack/react-query';
import { useGetOne, type RaRecord } from 'react-admin';
import { useParams } from 'react-router-dom';

/** The record that the address names. Unlike ShowBase, it stays on the page after a failure, to offer a retry. */
export function useShownRecord<Row extends RaRecord>(resource: string): UseQueryResult<Row> {
  const { id = '' } = useParams();
  // The meta keeps a list's shorter row from standing in for the whole record.
  return useGetOne<Row>(resource, { id, meta: 'whole' });
}
