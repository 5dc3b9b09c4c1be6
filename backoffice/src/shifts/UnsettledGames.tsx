import type { AnswerOf } from '@bingo-hall/shared/contract';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { QuickButton } from '../forms';
import { birrText, useTranslate } from '../i18n';
import { canUse, useApi } from '../providers';

export type Unsettled = Pick<AnswerOf<'till'>, 'unsettledGames'>;

/** Open games whose winners may have been paid, which a close would show as a shortage. */
export function UnsettledGames({ unsettledGames }: Unsettled): ReactNode {
  const t = useTranslate();
  const api = useApi();
  return unsettledGames.map(({ gameId, gameNumber, paid }) => (
    <Alert key={gameId} severity="warning" sx={{ mb: 1.5 }}>
      <p style={{ marginTop: 0 }}>
        {t('shifts.unsettled', { game: gameNumber, amount: birrText(paid, t) })}
      </p>
      {canUse('endGame') && (
        <QuickButton
          label="shifts.endGame"
          failureText="shifts.endFailed"
          write={() => api.endGame({ params: { gameId }, body: null })}
        />
      )}
    </Alert>
  ));
}
