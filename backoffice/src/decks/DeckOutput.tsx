import { addisDay } from '@bingo-hall/shared/calendar';
import type { Card } from '@bingo-hall/shared/cards';
import { deckToJson, deckToTable } from '@bingo-hall/shared/decks';
import Download from '@mui/icons-material/Download';
import Print from '@mui/icons-material/PrintOutlined';
import { Button, Menu, MenuItem } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { download } from '../exports/download';
import { useTranslate } from '../i18n';
import { Row, useToasts } from '../ui';
import { CARDS_PER_SHEET, PrintedDeck, type CardsPerSheet } from './PrintedDeck';

const FORMATS: Record<string, [name: string, write: (cards: readonly Card[]) => Promise<Blob>]> = {
  xlsx: ['Excel', async (cards) => (await import('../exports/xlsx')).toFile(deckToTable(cards))],
  csv: ['CSV', async (cards) => (await import('../exports/csv')).toFile(deckToTable(cards))],
  json: [
    'JSON',
    (cards) => Promise.resolve(new Blob([deckToJson(cards)], { type: 'application/json' })),
  ],
};

/** Exports and prints the saved deck only, since a printed card that the server does not know is void. */
export function DeckOutput({ cards }: { readonly cards: readonly Card[] }): ReactElement {
  const t = useTranslate();
  const toasts = useToasts();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [job, setJob] = useState<{ number: number; perSheet: CardsPerSheet }>();
  function saveAs(extension: string, writing: Promise<Blob>): void {
    writing.then(
      (file) => download(file, `${t('decks.fileName')} ${addisDay(new Date())}.${extension}`),
      (error: unknown) => toasts.failed(t('exports.failed'), error),
    );
  }
  return (
    <Row>
      {Object.entries(FORMATS).map(([extension, [format, write]]) => (
        <Button
          key={format}
          size="small"
          startIcon={<Download />}
          aria-label={t('decks.exportAs', { format })}
          onClick={() => saveAs(extension, write(cards))}
        >
          {format}
        </Button>
      ))}
      <Button
        size="small"
        startIcon={<Print />}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {t('common.print')}
      </Button>
      <Menu
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
        onClick={() => setAnchor(undefined)}
      >
        {CARDS_PER_SHEET.map((count) => (
          <MenuItem
            key={count}
            onClick={() => setJob({ number: (job?.number ?? 0) + 1, perSheet: count })}
          >
            {t('decks.perSheet', { count })} (
            {t('decks.sheets', { count: Math.ceil(cards.length / count) })})
          </MenuItem>
        ))}
      </Menu>
      {job && <PrintedDeck key={job.number} cards={cards} perSheet={job.perSheet} />}
    </Row>
  );
}
