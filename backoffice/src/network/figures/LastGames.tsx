import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { useGameColumns } from '../../games/use-game-columns';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Filter } from '../../providers/data-provider';
import type { Located } from '../../providers/records';
import { Page } from '../../ui/Page';
import { linkTo, RESOURCES } from '../desk';
import { useCommonColumns } from '../parts/columns';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { TEXT } from './text';

type LastGame = Located<AnswerOf<'lastGames'>[number]>;

export function GameReport({ filter }: { readonly filter?: Filter }): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const [game, column] = [useGameColumns(), useCommonColumns()];
  const link = (row: LastGame): string => linkTo('games', row, row.gameId);
  return (
    <MergedReport<LastGame>
      resource={RESOURCES.games}
      label={text.lastGames}
      filter={filter}
      emptyText={text.noGames}
      columns={[
        { ...game.date, link },
        ...(filter
          ? [{ ...game.number, link }]
          : [column.account(({ admin }: LastGame) => admin), column.deployment]),
        ...[game.kind, game.bet, game.players, game.payout],
        {
          label: common.profit,
          type: 'money',
          value: ({ commission }) => commission,
        },
        ...[game.status, game.marks, game.gameId],
      ]}
    />
  );
}

export default function LastGames(): ReactElement {
  return (
    <Page title={useText(WORDS).menu.games}>
      <GameReport />
    </Page>
  );
}
