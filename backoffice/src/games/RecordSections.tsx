import { parseBall } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { CardFace } from '../cards/CardFace';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import type { Located } from '../providers/records';
import { ColumnTable } from '../ui/ColumnTable';
import { moneyText } from '../ui/format';
import { Section } from '../ui/Sheet';
import { TEXT } from './text';

export type GameRecord = Located<AnswerOf<'gameRecord'>>;

interface SectionProps {
  readonly game: GameRecord;
}

const named = (names: Partial<Record<string, string>>, key: string): string => names[key] ?? key;

export function Calls({ game }: SectionProps): ReactElement {
  const text = useText(TEXT);
  return (
    <Section title={text.calls}>
      {game.calledNumbers.length === 0 && text.noCalls}
      <Box
        component="ol"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(4.2rem, 1fr))',
          gap: 0.5,
          m: 0,
          p: 0,
          listStyle: 'none',
        }}
      >
        {game.calledNumbers.map((ball, index) => (
          <li key={ball}>
            <Box
              component="small"
              sx={{
                display: 'inline-block',
                width: '1.5em',
                color: 'text.secondary',
                textAlign: 'end',
              }}
            >
              {index + 1}
            </Box>{' '}
            <b>{ball}</b>
          </li>
        ))}
      </Box>
    </Section>
  );
}

export function WinningCards({ game }: SectionProps): ReactElement | null {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  if (game.winningCards.length === 0) return null;
  return (
    <Section title={text.winnerCard}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 2 }}>
        {game.winningCards.map(({ calls, cells, amount, ...card }) => (
          <CardFace
            key={card.paletteNumber}
            card={card}
            caption={
              game.houseWin
                ? `${text.winningCard(card.paletteNumber, calls)} · ${text.houseWon}`
                : `${text.claimedCard(card.paletteNumber, calls)} · ${moneyText(amount)} ${common.birr}`
            }
            called={game.calledNumbers.slice(0, calls).flatMap((label) => parseBall(label) ?? [])}
            lineCells={cells}
          />
        ))}
      </Box>
    </Section>
  );
}

export function Claims({ game }: SectionProps): ReactElement {
  const text = useText(TEXT);
  const describe = ({
    type,
    outcome = 'incomplete',
    isAfterEnd,
  }: GameRecord['events'][number]): string =>
    type === 'checked'
      ? text.outcomes[outcome] + (isAfterEnd ? `, ${text.afterEnd}` : '')
      : text.events[type];
  return (
    <Section title={text.claims}>
      {game.events.length === 0 ? (
        text.noClaims
      ) : (
        <ColumnTable
          label={text.claims}
          rows={game.events}
          isWide
          columns={[
            { label: text.time, type: 'instant', value: ({ at }) => at },
            { label: text.atCall, type: 'number', value: ({ calls }) => calls },
            { label: text.card, type: 'number', value: ({ card }) => card },
            { label: text.what, type: 'text', value: describe },
          ]}
        />
      )}
    </Section>
  );
}

export function LedgerEntries({ game }: SectionProps): ReactElement {
  const text = useText(TEXT);
  return (
    <Section title={text.ledger}>
      {game.ledger.length === 0 ? (
        text.noEntries
      ) : (
        <ColumnTable
          label={text.ledger}
          rows={game.ledger}
          columns={[
            {
              label: text.reason,
              type: 'text',
              value: ({ reason }) => named(text.reasons, reason),
            },
            {
              label: text.account,
              type: 'text',
              value: ({ account }) => named(text.accounts, account),
            },
            { label: text.amount, type: 'money', value: ({ amount }) => amount },
          ]}
        />
      )}
    </Section>
  );
}
