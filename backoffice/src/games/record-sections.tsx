import { parseBall } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import type { Located } from '../api';
import { CardFace } from '../cards/CardFace';
import type { Choices } from '../forms';
import { birrText, useCatalogue, useTranslate } from '../i18n';
import { ColumnTable, type Column } from '../lists';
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
  const captionOf = (card: number, call: number, amount: number): string =>
    game.houseWin
      ? `${t('games.winningCard', { card, call })} · ${t('games.houseWon')}`
      : `${t('games.claimedCard', { card, call })} · ${birrText(amount, t)}`;
  return (
    <Section title={t('games.winnerCard')}>
      <Row sx={{ gap: 2 }}>
        {game.winningCards.map(({ calls, cells, amount, ...card }) => (
          <CardFace
            key={card.paletteNumber}
            card={card}
            caption={captionOf(card.paletteNumber, calls, amount)}
            called={balls.slice(0, calls)}
            lineCells={cells}
          />
        ))}
      </Row>
    </Section>
  );
}

const CLAIM_COLUMNS: Column<GameRecord['events'][number]>[] = [
  { label: 'games.time', type: 'instant', value: 'at' },
  { label: 'games.atCall', type: 'number', value: 'calls' },
  { label: 'games.card', type: 'number', value: 'card' },
  {
    label: 'games.what',
    value: ({ type, outcome = 'incomplete', isAfterEnd }, t) =>
      type === 'checked'
        ? t(`games.outcomes.${outcome}`) + (isAfterEnd ? `, ${t('games.afterEnd')}` : '')
        : t(`games.events.${type}`),
  },
];

export function Claims({ game: { events } }: GameProps): ReactElement {
  const t = useTranslate();
  const table = (
    <ColumnTable label={t('games.claims')} rows={events} columns={CLAIM_COLUMNS} isWide />
  );
  return (
    <Section title={t('games.claims')}>{events.length > 0 ? table : t('games.noClaims')}</Section>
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
