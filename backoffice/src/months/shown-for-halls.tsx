import { Alert } from '@mui/material';
import { UnknownPrice } from '../earnings/UnknownPrice';
import type { Translate } from '../i18n';
import { addBirr } from '../numbers';
import type { HallAnswer } from './hall-columns';
import { hallStatement } from './hall-statement';
import type { Month } from './month';
import type { Source } from './statement';
import type { ShownStatement } from './StatementPage';

/** The statement, and what an accountant should know before closing its month. */
export function shownForHalls(
  halls: readonly Source<HallAnswer>[],
  month: Month,
  t: Translate,
): Pick<ShownStatement, 'statement' | 'notices'> {
  const statement = hallStatement(halls, month);
  const total = (of: (answer: HallAnswer) => number): number =>
    addBirr(halls.map(({ answer }) => of(answer)));
  const openGames = total((answer) => answer.openGames);
  const changes = total(({ laterChanges }) => laterChanges.length);
  const bound = halls.some(({ answer }) => answer.sums.earnings.earned === null)
    ? {
        unpricedCredit: total((answer) => answer.unpricedCredit),
        earnedAtMost: total((answer) => answer.earnedAtMost),
      }
    : undefined;
  const notices = (
    <>
      {statement.hasUnknown && <UnknownPrice deals={statement.deals} bound={bound} />}
      {openGames + changes > 0 && (
        <Alert severity="info" role="status">
          {changes > 0 && <div>{t('statement.changed')}</div>}
          {openGames > 0 && <div>{t('statement.openGames', { count: openGames })}</div>}
        </Alert>
      )}
    </>
  );
  return { statement, notices };
}
