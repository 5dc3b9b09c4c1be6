import { Alert } from '@mui/material';
import { IS_HALL } from '../api';
import { UnknownPrice } from '../earnings/UnknownPrice';
import { gamesLink } from '../games/links';
import type { Translate } from '../i18n';
import { addBirr } from '../numbers';
import { TextLink } from '../ui';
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
  const { startDate, endDate } = month;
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
          {openGames > 0 && (
            <div>
              {t('statement.openGames', { count: openGames })}{' '}
              {IS_HALL && (
                <TextLink
                  to={gamesLink({ startDate, endDate, mark: 'open' })}
                  sx={{ displayPrint: 'none' }}
                >
                  {t('statement.seeOpenGames')}
                </TextLink>
              )}
            </div>
          )}
        </Alert>
      )}
    </>
  );
  return { statement, notices };
}
