import { ApiError } from '@bingo-hall/shared/client';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { Alert, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useRefresh } from 'react-admin';
import { COMMON } from '../../i18n/common';
import { useErrorText } from '../../i18n/use-error-text';
import { useText } from '../../i18n/use-text';
import { ChoiceInput } from '../../ui/ChoiceInput';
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
  // Where there is no sign-in, the top of the page says so, and trying again would not help.
  const { tokens } = useManager();
  const silent = missing.filter((deployment) => tokens[deployment]);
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

type OnEach = (
  target: Target,
  write: (deployment: Deployment) => Promise<unknown>,
  options?: { isRepeatable: boolean },
) => Promise<void>;

/** Writes to one deployment or both. A form that is sent again skips where it succeeded, unless that is repeatable. */
export function useOnEach(): OnEach {
  const [words, names, errorText] = [useText(WORDS), useDeploymentNames(), useErrorText()];
  const [done] = useState(() => new Set<Deployment>());
  return async (target, write, options) => {
    if (options?.isRepeatable) done.clear();
    let failed: { deployment: Deployment; cause: unknown } | undefined;
    for (const deployment of target === 'both' ? DEPLOYMENTS : [target]) {
      if (done.has(deployment)) continue;
      try {
        await write(deployment);
        done.add(deployment);
      } catch (cause) {
        failed = { deployment, cause };
        // A refusal is mended in the form first. A deployment that is down must not hold up the other.
        if (cause instanceof ApiError && cause.status < 500) break;
      }
    }
    if (!failed) return;
    const [{ deployment, cause }, [other]] = [failed, done];
    if (!other) throw cause;
    throw new Error(`${words.doneOnlyOn(names[other], names[deployment])} ${errorText(cause)}`, {
      cause,
    });
  };
}
