import { addisDay } from '@bingo-hall/shared/calendar';
import type { Card } from '@bingo-hall/shared/cards';
import { deckToJson, deckToTable } from '@bingo-hall/shared/decks';
import DownloadIcon from '@mui/icons-material/Download';
import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Box, Button, Menu, MenuItem } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { download } from '../exports/download';
import { TEXT as EXPORT_TEXT } from '../exports/text';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { useToasts } from '../ui/use-toasts';
import { CARDS_PER_SHEET, PrintedDeck, type CardsPerSheet } from './PrintedDeck';
import { TEXT } from './text';

const WRITERS = {
  xlsx: async (cards) => (await import('../exports/xlsx')).toFile(deckToTable(cards)),
  csv: async (cards) => (await import('../exports/csv')).toFile(deckToTable(cards)),
  json: (cards) => Promise.resolve(new Blob([deckToJson(cards)], { type: 'application/json' })),
} satisfies Record<string, (cards: readonly Card[]) => Promise<Blob>>;

const FORMAT_NAMES = { xlsx: 'Excel', csv: 'CSV', json: 'JSON' };
type Format = keyof typeof WRITERS;

/** Exports and prints the saved deck only: a printed card that the server does not know is void. */
export function DeckOutput({ cards }: { readonly cards: readonly Card[] }): ReactElement {
  const [text, common, { failed }] = [useText(TEXT), useText(COMMON), useText(EXPORT_TEXT)];
  const toasts = useToasts();
  const [menuAnchor, setMenuAnchor] = useState<HTMLElement>();
  const [job, setJob] = useState<{ number: number; perSheet: CardsPerSheet }>();

  function exportAs(format: Format): void {
    WRITERS[format](cards).then(
      (file) => download(file, `${text.fileName} ${addisDay(new Date())}.${format}`),
      (error: unknown) => toasts.failed(failed, error),
    );
  }

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
      {(Object.keys(WRITERS) as Format[]).map((format) => (
        <Button
          key={format}
          size="small"
          startIcon={<DownloadIcon />}
          aria-label={text.exportAs(FORMAT_NAMES[format])}
          onClick={() => exportAs(format)}
        >
          {FORMAT_NAMES[format]}
        </Button>
      ))}
      <Button
        size="small"
        startIcon={<PrintIcon />}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setMenuAnchor(currentTarget)}
      >
        {common.print}
      </Button>
      <Menu
        open={Boolean(menuAnchor)}
        anchorEl={menuAnchor}
        onClose={() => setMenuAnchor(undefined)}
      >
        {CARDS_PER_SHEET.map((count) => (
          <MenuItem
            key={count}
            onClick={() => {
              setMenuAnchor(undefined);
              setJob({ number: (job?.number ?? 0) + 1, perSheet: count });
            }}
          >
            {text.perSheet(count, Math.ceil(cards.length / count))}
          </MenuItem>
        ))}
      </Menu>
      {job && <PrintedDeck key={job.number} cards={cards} perSheet={job.perSheet} />}
    </Box>
  );
}
