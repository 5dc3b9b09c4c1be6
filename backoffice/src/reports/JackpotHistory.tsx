import type { ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { useGameColumns, type Game } from '../games/use-game-columns';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { Page } from '../ui/Page';
import { Report } from '../ui/Report';
import { ALL_TIME, useRange } from '../ui/use-range';
import { TEXT } from './text';

export default function JackpotHistory(): ReactElement {
  const text = useText(TEXT);
  const { number, date, payout, paid, winnerCard, marks, gameId } = useGameColumns();
  const [range, setRange] = useRange(ALL_TIME);
  return (
    <Page title={text.jackpots}>
      <RangePicker value={range} onChange={setRange} allowsAllTime />
      <Report<Game>
        resource={RESOURCES.jackpots}
        label={text.jackpotHistory}
        filter={range}
        emptyText={Object.keys(range).length === 0 ? text.noJackpots : undefined}
        columns={[number, date, { ...payout, label: text.amount }, paid, winnerCard, marks, gameId]}
      />
    </Page>
  );
}
