import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { Alert, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useRefresh } from 'react-admin';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Outcome } from '../../providers/write-errors';
import { ChoiceInput } from '../../ui/ChoiceInput';
import { writeOnEach } from '../data/write-on-each';
import { useManager } from '../sign-in/manager';
import { WORDS } from './text';

export type Target = Deployment | 'both';

export function useDeploymentNames(): Record<Deployment, string> {
  const { deployment } = useText(COMMON);
  return { 1: deployment('1'), 2: deployment('2') };
}

export function DeploymentInput({ allowsBoth }: { readonly allowsBoth?: boolean }): ReactElement {
  const [words, names] = [useText(WORDS), useDeploymentNames()];
  const choices = { ...names, ...(allowsBoth && { both: words.both }) };
  return <ChoiceInput source="deployment" label={words.deployment} choices={choices} />;
}

export function PartialNotice({
  missing,
}: {
  readonly missing: readonly Deployment[];
}): ReactElement | null {
  const [words, common, refresh] = [useText(WORDS), useText(COMMON), useRefresh()];
  // Where there is no sign-in, or a block, the top of the page says so, and trying again would not help.
  const { tokens, blocked } = useManager();
  const silent = missing.filter((deployment) => tokens[deployment] && !blocked[deployment]);
  if (silent.length === 0) return null;
  const retry = (
    <Button color="inherit" size="small" onClick={refresh} sx={{ whiteSpace: 'nowrap' }}>
      {common.retry}
    </Button>
  );
  return (
    <Alert severity="warning" action={retry}>
      {words.isPartial(silent.map(common.deployment).join(', '))}
    </Alert>
  );
}

export function deploymentsOf(target: Target): readonly Deployment[] {
  return target === 'both' ? DEPLOYMENTS : [target];
}

type OnEach = (
  deployments: readonly Deployment[],
  idempotencyKey: string,
  write: (deployment: Deployment) => Promise<unknown>,
) => Promise<void>;

/** Writes to one deployment or both. A repeat under the same key skips where it is done. */
export function useOnEach(): OnEach {
  const [outcomesByKey] = useState(() => new Map<string, Map<Deployment, Outcome>>());
  return (deployments, idempotencyKey, write) => {
    const outcomes = outcomesByKey.get(idempotencyKey) ?? new Map<Deployment, Outcome>();
    outcomesByKey.set(idempotencyKey, outcomes);
    return writeOnEach(deployments, write, outcomes);
  };
}
