import type { RequestOnWire } from '@bingo-hall/shared/contract';
import { Alert, Box, Link } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Located } from '../../providers/records';
import { moneyText } from '../../ui/format';
import { Facts } from '../../ui/Sheet';
import { linkTo } from '../desk';
import { WORDS } from '../parts/text';
import { TEXT } from './text';

export type HallRequest = Located<RequestOnWire>;

export interface RequestProps {
  readonly request: HallRequest;
}

/** All but the amount, in one line. */
export function useRequestLine(): (request: RequestOnWire) => string {
  const text = useText(TEXT);
  return ({ game, reason, paymentMethod, reference }) =>
    [
      game && text.game(game.gameNumber),
      reason,
      paymentMethod && text.methods[paymentMethod],
      reference,
    ]
      .filter(Boolean)
      .join(' · ');
}

/** A void could be a free second draw, so whoever decides sees how this one came out. */
export function RequestFacts({ request }: RequestProps): ReactElement {
  const [text, words, common] = [useText(TEXT), useText(WORDS), useText(COMMON)];
  const { game, paymentMethod } = request;
  const draw = game?.draw;
  const record = game && (
    <Link component={RouterLink} to={linkTo('games', request, game.gameId)}>
      {text.game(game.gameNumber)} · {common.kinds[game.gameType]} · {common.statuses[game.status]}
    </Link>
  );
  return (
    <Box sx={{ display: 'grid', gap: 1, mb: 1.5 }}>
      <Facts
        facts={[
          [
            game ? text.returns : words.amount,
            <b>{`${moneyText(request.amount)} ${common.birr}`}</b>,
          ],
          [text.paymentMethod, paymentMethod && text.methods[paymentMethod]],
          [text.reference, request.reference],
          [text.reason, request.reason],
          [text.record, record],
          [text.calls, draw && String(draw.calls)],
          [
            text.firstWin,
            draw &&
              text.wins(draw.winningCard, draw.winningCalls) +
                (draw.houseWin ? `. ${text.houseWins}` : ''),
          ],
          [text.winners, draw?.winnerCards.join(', ')],
          [text.prize, draw && `${moneyText(draw.payoutToWinner)} ${common.birr}`],
        ]}
      />
      {draw && draw.calls >= draw.winningCalls && (
        <Alert severity="warning">{text.wasDecided}</Alert>
      )}
    </Box>
  );
}
