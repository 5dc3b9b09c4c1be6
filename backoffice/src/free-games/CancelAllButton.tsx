import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useApiAction } from '../providers/use-api';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { SOONEST_FIRST } from './free-game';
import { TEXT } from './text';

export function CancelAllButton(): ReactElement {
  const text = useText(TEXT);
  const [isAsking, setAsking] = useState(false);
  const cancelAll = useApiAction('cancelAllFreeGames');
  const { total } = useGetList(RESOURCES.freeGames, {
    sort: SOONEST_FIRST,
    pagination: { page: 1, perPage: 1 },
  });

  return (
    <>
      <Button size="small" color="error" disabled={total === 0} onClick={() => setAsking(true)}>
        {text.cancelAll.confirm}
      </Button>
      {isAsking && (
        <ConfirmDialog
          text={text.cancelAll}
          onConfirm={() => cancelAll({})}
          onClose={() => setAsking(false)}
        >
          {text.cancelAllWarning}
        </ConfirmDialog>
      )}
    </>
  );
}
