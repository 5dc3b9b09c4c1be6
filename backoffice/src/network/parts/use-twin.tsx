import { Box, Checkbox, FormControlLabel, FormHelperText } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useText } from '../../i18n/use-text';
import type { Filter } from '../../providers/data-provider';
import type { Located } from '../../providers/records';
import { useHallData } from '../../providers/use-api';
import { NOT_THERE } from '../data/write-on-each';
import { useDeploymentNames, useOnEach } from './deployments';
import { WORDS } from './text';

const CANDIDATES = { page: 1, perPage: 1000 };

export interface TwinSearch<Row> {
  readonly resource: string;
  readonly filter?: Filter;
  readonly isTwin: (other: Row) => boolean;
}

export interface Twins<Row> {
  /** The tick box that takes the twin along, unless there is known to be none. */
  readonly choice: ReactNode;
  readonly change: (
    idempotencyKey: string,
    write: (each: Row) => Promise<unknown>,
  ) => Promise<void>;
}

/** What was made on both deployments is two records. One form changes both, each where it lives. */
export function useTwin<Row extends Located<unknown>>(
  row: Row,
  search: TwinSearch<Row> | undefined,
): Twins<Row> {
  const [words, names, onEach, data] = [
    useText(WORDS),
    useDeploymentNames(),
    useOnEach(),
    useHallData(),
  ];
  const [isTakenAlong, setTakenAlong] = useState(true);
  const other = row.deployment === '1' ? '2' : '1';

  async function findTwin(): Promise<Row | null> {
    if (!search) return null;
    const filter = { ...search.filter, deployment: other };
    const list = await data.getList<Row>(search.resource, { filter, pagination: CANDIDATES });
    return list.data.find(search.isTwin) ?? null;
  }
  // Not kept for the next form, by which time the other deployment may have changed.
  const twin = useQuery({ queryKey: ['twin', row.id], queryFn: findTwin, gcTime: 0 });
  const mayHaveTwin = search !== undefined && twin.data !== null;

  async function writeTwin(write: (each: Row) => Promise<unknown>): Promise<unknown> {
    const found = twin.data ?? (await findTwin());
    return found ? write(found) : NOT_THERE;
  }

  return {
    choice: mayHaveTwin && (
      <Box sx={{ mb: 1 }}>
        <FormControlLabel
          label={words.alsoOn(names[other])}
          control={<Checkbox checked={isTakenAlong} onChange={(_, isOn) => setTakenAlong(isOn)} />}
        />
        {twin.isLoadingError && <FormHelperText>{words.twinUnknown}</FormHelperText>}
      </Box>
    ),
    change: (idempotencyKey, write) =>
      onEach(
        mayHaveTwin && isTakenAlong ? [row.deployment, other] : [row.deployment],
        idempotencyKey,
        (each) => (each === other ? writeTwin(write) : write(row)),
      ),
  };
}
