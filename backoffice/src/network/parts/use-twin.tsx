import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { Checkbox, FormControlLabel } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { useText } from '../../i18n/use-text';
import type { Filter } from '../../providers/data-provider';
import type { Located } from '../../providers/records';
import { useDeploymentNames, useOnEach } from './deployments';
import { WORDS } from './text';

const MAX_CANDIDATES = 1000;

export interface TwinSearch<Row> {
  readonly resource: string;
  readonly filter?: Filter;
  readonly isTwin: (other: Row) => boolean;
}

export interface Twins<Row> {
  /** False until the other deployment has said whether it has a twin, or has failed to. */
  readonly isKnown: boolean;
  /** The tick box that takes the twin along, if there is one. */
  readonly choice: ReactNode;
  readonly change: (write: (each: Row) => Promise<unknown>) => Promise<void>;
}

/** What was made on both deployments is two records. One form changes both, each where it lives. */
export function useTwin<Row extends Located<unknown>>(
  row: Row,
  search: TwinSearch<Row> | undefined,
): Twins<Row> {
  const [words, names, onEach] = [useText(WORDS), useDeploymentNames(), useOnEach()];
  const [isTakenAlong, setTakenAlong] = useState(true);
  const deployment = DEPLOYMENTS.find((each) => each !== row.deployment);
  const { data, isLoading } = useGetList<Row>(
    search?.resource ?? '',
    { filter: { ...search?.filter, deployment }, pagination: { page: 1, perPage: MAX_CANDIDATES } },
    { enabled: search !== undefined },
  );
  const twin = data?.find((other) => search?.isTwin(other));

  return {
    isKnown: !isLoading,
    choice: twin && (
      <FormControlLabel
        label={words.alsoOn(names[twin.deployment])}
        control={<Checkbox checked={isTakenAlong} onChange={(_, isOn) => setTakenAlong(isOn)} />}
        sx={{ display: 'flex', mb: 1 }}
      />
    ),
    change: (write) =>
      onEach(
        twin && isTakenAlong ? 'both' : row.deployment,
        (each) => write(each === twin?.deployment ? twin : row),
        { isRepeatable: true },
      ),
  };
}
