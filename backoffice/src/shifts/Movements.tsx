import type { TillMovementOnWire } from '@bingo-hall/shared/contract';
import { cashChangeOf } from '@bingo-hall/shared/till';
import type { ReactElement } from 'react';
import { useTranslate, type Translate } from '../i18n';
import { ColumnTable, Noted, type Column } from '../lists';
import { usualDeployment } from '../providers';
import { recordLink } from '../ui';

function kindText({ kind, reverses }: TillMovementOnWire, t: Translate): string {
  const name = t(`shifts.movementKinds.${kind}`);
  return reverses ? t('shifts.reversalOf', { name }) : name;
}

function stateText({ isReversed, collection }: TillMovementOnWire, t: Translate): string {
  if (isReversed) return t('shifts.reversed');
  return collection ? t(`shifts.collectionStates.${collection}`) : '';
}

const COLUMNS: Column<TillMovementOnWire>[] = [
  { label: 'games.time', type: 'instant', value: 'createdAt' },
  { label: 'games.amount', type: 'money', value: cashChangeOf, isSummed: true },
  {
    label: 'games.what',
    render: (movement, t) => (
      <Noted notes={[movement.note, stateText(movement, t)]}>
        {kindText(movement, t)}
        {movement.gameNumber && ` · ${t('games.number')} ${movement.gameNumber}`}
      </Noted>
    ),
    link: ({ gameId }) => recordLink('games', usualDeployment(), gameId),
  },
  { label: 'shifts.recordedBy', value: 'by' },
];

export function Movements({
  movements,
}: {
  readonly movements: readonly TillMovementOnWire[];
}): ReactElement {
  return (
    <ColumnTable
      label={useTranslate()('shifts.movements')}
      rows={movements}
      columns={COLUMNS}
      isWide
    />
  );
}
