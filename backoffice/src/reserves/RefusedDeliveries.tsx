import type { ReserveOnWire } from '@bingo-hall/shared/contract';
import { GAME_KINDS } from '@bingo-hall/shared/games';
import { betRangeText } from '@bingo-hall/shared/money';
import { describeRefusal, refusal } from '@bingo-hall/shared/refusals';
import type { ReactElement } from 'react';
import { birrText, useCatalogue, type Translate } from '../i18n';
import { ColumnTable, type Column } from '../lists';
import { Note, Section, useRefusalText } from '../ui';
import { readItem, type ItemFacts } from './read-item';

type Refused = ReserveOnWire['refused'][number];

function detailsOf({ kind, cards, bets, amount }: ItemFacts, t: Translate): string {
  const knownKind = GAME_KINDS.find((each) => each === kind);
  return [
    knownKind && t(`words.kinds.${knownKind}`),
    bets.length > 0 && t('reserves.bet', { bet: betRangeText(bets) }),
    cards.length > 0 && t('reserves.cards', { cards: cards.join(', ') }),
    amount !== undefined && birrText(amount, t),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function RefusedDeliveries(props: {
  readonly refused: readonly Refused[];
}): ReactElement | null {
  const texts = useCatalogue().reserves;
  const refusalText = useRefusalText();
  if (props.refused.length === 0) return null;

  /** The server keeps a reason only in English. The usual ones are known again by their words. */
  function reasonOf({ reason, sequence }: Refused): string {
    const usual = [
      refusal('placeTaken', sequence ?? 0),
      refusal('idTaken'),
      refusal('noJackpotOffline'),
    ];
    const known = usual.find((each) => describeRefusal(each) === reason);
    return known ? refusalText(known) : reason;
  }
  const names = new Map(Object.entries(texts.items));
  const columns: Column<Refused & ItemFacts>[] = [
    { label: 'reserves.arrivedAt', type: 'instant', value: 'arrivedAt' },
    { label: 'reserves.happenedAt', type: 'instant', value: 'at' },
    { label: 'oversight.what', value: ({ type }) => names.get(type) ?? texts.items.unknown },
    { label: 'oversight.details', value: detailsOf },
    { label: 'games.reason', value: reasonOf },
  ];
  const rows = props.refused.map((each) => ({ ...each, ...readItem(each.item) }));
  return (
    <Section title={texts.refused}>
      <Note sx={{ mb: 1 }}>{texts.refusedHint}</Note>
      <ColumnTable label={texts.refused} rows={rows} columns={columns} />
    </Section>
  );
}
