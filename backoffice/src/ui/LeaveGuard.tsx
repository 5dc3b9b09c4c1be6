import { Button, Typography } from '@mui/material';
import { createContext, use, useEffect, useLayoutEffect, useState } from 'react';
import type { Dispatch, ReactElement, ReactNode, SetStateAction } from 'react';
import { NavigationType, useBlocker, type Location } from 'react-router-dom';
import { useTranslate } from '../i18n';
import { Row } from './layout';
import { TitledDialog } from './TitledDialog';

interface Warning {
  readonly message: string;
  readonly allowsLinks: boolean;
}

const WarningsContext = createContext<Dispatch<SetStateAction<readonly Warning[]>>>(
  () => undefined,
);

/**
 * While there is a message, leaving the page or its tab asks first. With `allowsLinks` only Back
 * and closing the window ask, so that a form can open its own result.
 */
export function useLeaveWarning(message: string | false, allowsLinks = false): void {
  const setWarnings = use(WarningsContext);
  // A plain effect would leave the guard behind the screen, and it would drop a move without a word.
  useLayoutEffect(() => {
    if (!message) return undefined;
    const warning = { message, allowsLinks };
    setWarnings((all) => [...all, warning]);
    return () => setWarnings((all) => all.filter((each) => each !== warning));
  }, [message, allowsLinks, setWarnings]);
}

/** A change of filter or of page number leaves everything mounted. */
function screenOf({ pathname, search }: Location): string {
  return `${pathname} ${new URLSearchParams(search).get('tab') ?? ''}`;
}

/** The router takes only one blocker, so this one serves all the unfinished work on a page. */
export function LeaveGuard({ children }: { readonly children: ReactNode }): ReactElement {
  const t = useTranslate();
  const [warnings, setWarnings] = useState<readonly Warning[]>([]);
  const message = warnings.at(-1)?.message;
  const blocker = useBlocker(({ currentLocation, nextLocation, historyAction }) =>
    historyAction === NavigationType.Pop
      ? warnings.length > 0
      : warnings.some(({ allowsLinks }) => !allowsLinks) &&
        screenOf(currentLocation) !== screenOf(nextLocation),
  );

  useEffect(() => {
    if (!message && blocker.state === 'blocked') blocker.reset();
  }, [message, blocker]);
  useEffect(() => {
    if (!message) return undefined;
    function ask(event: BeforeUnloadEvent): void {
      event.preventDefault();
      // oxlint-disable-next-line typescript/no-deprecated -- Chrome before 119 needs it
      event.returnValue = true;
    }
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [message]);

  return (
    <WarningsContext value={setWarnings}>
      {children}
      {message && blocker.state === 'blocked' && (
        <TitledDialog
          title={t('common.leaving.title')}
          maxWidth="xs"
          onClose={() => blocker.reset()}
        >
          <Typography>{message}</Typography>
          <Row sx={{ mt: 2 }}>
            <Button variant="contained" autoFocus onClick={() => blocker.reset()}>
              {t('common.leaving.stay')}
            </Button>
            <Button color="error" onClick={() => blocker.proceed()}>
              {t('common.leaving.leave')}
            </Button>
          </Row>
        </TitledDialog>
      )}
    </WarningsContext>
  );
}
