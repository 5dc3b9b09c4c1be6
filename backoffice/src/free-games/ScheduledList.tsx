import { useState, type ReactElement } from 'react';
import { InstantText } from '../calendar/DayText';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useWrites } from '../providers/use-writes';
import type { Column } from '../ui/columns';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { Report } from '../ui/Report';
import { CancelAllButton } from './CancelAllButton';
import type { ClockProps } from './clock';
import { SOONEST_FIRST, type FreeGame } from './free-game';
import { ScheduledRow } from './ScheduledRow';
import { TEXT } from './text';

export function ScheduledList({ now }: ClockProps): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const { remove } = useWrites(RESOURCES.freeGames);
  const [cancelling, setCancelling] = useState<FreeGame>();

  // One cell on screen, so that a row's form has the whole width of a phone.
  const columns: Column<FreeGame>[] = [
    {
      label: text.when,
      type: 'instant',
      value: (game) => game.scheduledDateTime,
      render: (game) => <ScheduledRow game={game} now={now} onCancel={() => setCancelling(game)} />,
    },
    {
      label: common.status,
      type: 'text',
      only: 'export',
      value: ({ status }) => text.statuses[status],
    },
  ];

  return (
    <>
      <Report
        resource={RESOURCES.freeGames}
        label={text.scheduled}
        columns={columns}
        sort={SOONEST_FIRST}
        rowsName={text.rowsName}
        emptyText={text.noneScheduled}
        failureText={text.loadFailed}
        actions={<CancelAllButton />}
      />
      {cancelling && (
        <ConfirmDialog
          text={text.cancelOne}
          onConfirm={() => remove(cancelling)}
          onClose={() => setCancelling(undefined)}
        >
          <InstantText instant={cancelling.scheduledDateTime} />
        </ConfirmDialog>
      )}
    </>
  );
}
