import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { Box, FormHelperText } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { NOT_THERE, writeOnEach, type Located, type Outcome } from '../api';
import { deploymentName, useTranslate, type Translate } from '../i18n';
import { useApi, type Filter } from '../providers';
import { TickBox } from './controls';
import { ChoiceInput, type Choices } from './inputs';

export type Target = Deployment | 'both';

export function deploymentChoices(t: Translate): Choices {
  return Object.fromEntries(DEPLOYMENTS.map((each) => [each, deploymentName(each, t)]));
}

export function DeploymentInput({ allowsBoth }: { readonly allowsBoth?: boolean }): ReactElement {
  const t = useTranslate();
  const choices = { ...deploymentChoices(t), ...(allowsBoth && { both: t('network.both') }) };
  return <ChoiceInput source="deployment" label="network.deployment" choices={choices} />;
}

const outcomesByKey = new Map<string, Map<Deployment, Outcome>>();

/** Writes to one deployment or several. A repeat under the same key skips those where it is done. */
export async function writeTo(
  target: Target | readonly Deployment[],
  key: string,
  write: (deployment: Deployment) => Promise<unknown>,
): Promise<void> {
  const outcomes = outcomesByKey.get(key) ?? new Map<Deployment, Outcome>();
  outcomesByKey.set(key, outcomes);
  await writeOnEach(target === 'both' ? DEPLOYMENTS : [target].flat(), write, outcomes);
  outcomesByKey.delete(key);
}

export interface TwinSearch<Item> {
  readonly resource: string;
  readonly filter?: Filter;
  readonly isTwin: (other: Item) => boolean;
}

export interface Twins<Item> {
  /** The tick box that takes the twin along, unless there is known to be none. */
  readonly choice: ReactNode;
  readonly change: (key: string, write: (each: Item) => Promise<unknown>) => Promise<void>;
}

/** What was made on both deployments is two records. One form changes both, each where it lives. */
export function useTwin<Item extends Located<unknown>>(
  item: Item,
  search: TwinSearch<Item> | undefined,
): Twins<Item> {
  const t = useTranslate();
  const api = useApi();
  const [isTakenAlong, setTakenAlong] = useState(true);
  const other = item.deployment === '1' ? '2' : '1';

  async function findTwin(): Promise<Item | null> {
    if (!search) return null;
    const { data } = await api.getList<Item>(search.resource, {
      filter: { ...search.filter, deployment: other },
    });
    return data.find(search.isTwin) ?? null;
  }
  // Not kept for the next form, by which time the other deployment may have changed.
  const twin = useQuery({ queryKey: ['twin', item.id], queryFn: findTwin, gcTime: 0 });
  const mayHaveTwin = search !== undefined && twin.data !== null;

  return {
    choice: mayHaveTwin && (
      <Box sx={{ mb: 1 }}>
        <TickBox
          label={t('network.alsoOn', { deployment: deploymentName(other, t) })}
          isTicked={isTakenAlong}
          onChange={setTakenAlong}
        />
        {twin.isLoadingError && <FormHelperText>{t('network.twinUnknown')}</FormHelperText>}
      </Box>
    ),
    change: (key, write) =>
      writeTo(
        mayHaveTwin && isTakenAlong ? [item.deployment, other] : item.deployment,
        key,
        async (each) => {
          const found = each === other ? (twin.data ?? (await findTwin())) : item;
          return found ? write(found) : NOT_THERE;
        },
      ),
  };
}
