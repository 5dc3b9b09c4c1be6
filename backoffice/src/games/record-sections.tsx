import { parseBall } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import type { Located } from '../api';
import { CardFace } from '../cards/CardFace';
import type { Choices } from '../forms';
import { birrText, useCatalogue, useTranslate, type Translate } from '../i18n';
import { ColumnTable, type Column } from '../lists';
import { addBirr, moneyText } from '../numbers';
import { Row, Section, Tiles } from '../ui';

export type GameRecord = Located<AnswerOf<'gameRecord'>>;

export interface GameProps {
  readonly game: GameRecord;
}

const CALL_NUMBER = {
  display: 'inline-block',
  width: '1.5em',
  color: 'text.secondary',
  textAlign: 'end',
};

export function Calls({ game }: GameProps): ReactElement {
  const t = useTranslate();
  return (
    <Section title={t('games.calls')}>
      {game.calledNumbers.length === 0 && t('games.noCalls')}
      <Tiles as="ol" tileWidth="4.2rem" sx={{ gap: 0.5, '& small': CALL_NUMBER }}>
        {game.calledNumbers.map((ball, index) => (
          <li key={ball}>
            <small>{index + 1}</small> <b>{ball}</b>
          </li>
        ))}
      </Tiles>
    </Section>
  );
}

export function WinningCards({ game }: GameProps): ReactElement | null {
  const t = useTranslate();
  if (game.winningCards.length === 0) return null;
  const balls = game.calledNumbers.flatMap((label) => parseBall(label) ?? []);
  const cashText = (amount: number, tax?: number): string =>
    tax
      ? t('tax.lessTax', {
          amount: moneyText(amount),
          tax: moneyText(tax),
          cash: birrText(addBirr([amount, -tax]), t),
        })
      : birrText(amount, t);
  const captionOf = (card: number, call: number, cash: string): string =>
    game.houseWin
      ? `${t('games.winningCard', { card, call })} · ${t('games.houseWon')}`
      : `${t('games.claimedCard', { card, call })} · ${cash}`;
  return (
    <Section title={t('games.winnerCard')}>
      <Row sx={{ gap: 2 }}>
        {game.winningCards.map(({ calls, cells, amount, tax, ...card }) => (
          <CardFace
            key={card.paletteNumber}
            card={card}
            caption={captionOf(card.paletteNumber, calls, cashText(amount, tax))}
            called={balls.slice(0, calls)}
            lineCells={cells}
          />
        ))}
      </Row>
    </Section>
  );
}

type ClaimRow = GameRecord['events'][number] | GameRecord['unsoldClaims'][number];

function whatHappened(row: ClaimRow, t: Translate): string {
  if ('face' in row) return t(`games.unsoldFaces.${row.face}`);
  const { type, outcome = 'incomplete', isAfterEnd } = row;
  if (type !== 'checked') return t(`games.events.${type}`);
  return t(`games.outcomes.${outcome}`) + (isAfterEnd ? `, ${t('games.afterEnd')}` : '');
}

const CLAIM_COLUMNS: Column<ClaimRow>[] = [
  { label: 'games.time', type: 'instant', value: 'at' },
  { label: 'games.atCall', type: 'number', value: 'calls' },
  { label: 'games.card', type: 'number', value: 'card' },
  { label: 'games.what', value: whatHappened },
];
const CASHIER_COLUMN: Column<ClaimRow> = {
  label: 'shifts.cashier',
  value: ({ cashier }) => cashier?.name,
};

export function Claims({ game: { events, unsoldClaims } }: GameProps): ReactElement {
  const t = useTranslate();
  // The events keep their order, and each claim for an unsold card goes before those of its call.
  const rows: ClaimRow[] = [...events];
  for (const claim of unsoldClaims) {
    const later = rows.findIndex((row) => !('face' in row) && row.calls >= claim.calls);
    rows.splice(later < 0 ? rows.length : later, 0, claim);
  }
  const columns = rows.some(({ cashier }) => cashier)
    ? [...CLAIM_COLUMNS, CASHIER_COLUMN]
    : CLAIM_COLUMNS;
  const table = <ColumnTable label={t('games.claims')} rows={rows} columns={columns} isWide />;
  return (
    <Section title={t('games.claims')}>{rows.length > 0 ? table : t('games.noClaims')}</Section>
  );
}

export function LedgerEntries({ game: { ledger } }: GameProps): ReactElement {
  const { games } = useCatalogue();
  const columns: Column<GameRecord['ledger'][number]>[] = [
    { label: 'games.reason', value: ({ reason }) => (games.reasons as Choices)[reason] ?? reason },
    {
      label: 'games.account',
      value: ({ account }) => (games.accounts as Choices)[account] ?? account,
    },
    { label: 'games.amount', type: 'money', value: 'amount' },
  ];
  const table = <ColumnTable label={games.ledger} rows={ledger} columns={columns} />;
  return <Section title={games.ledger}>{ledger.length > 0 ? table : games.noEntries}</Section>;
}
