import type { TotalsOnWire } from '@bingo-hall/shared/contract';
import { Box, Chip, ListItemButton, ListItemText, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { gamesLink } from '../games/links';
import { WARNING_MARKS } from '../games/MarkChips';
import { TEXT as GAME_TEXT } from '../games/text';
import { useText } from '../i18n/use-text';
import { countText } from '../ui/format';
import { Section } from '../ui/Sheet';
import type { Range } from '../ui/use-range';
import { TEXT } from './text';

interface AttentionProps {
  readonly range: Range;
  readonly marks: TotalsOnWire['marks'];
  /** Of all time: a game left open matters until it is ended, whenever it began. */
  readonly openGames: number;
}

export function Attention({ range, marks, openGames }: AttentionProps): ReactElement {
  const [text, gameText] = [useText(TEXT), useText(GAME_TEXT)];
  const counts = { ...marks, open: openGames };
  const found = WARNING_MARKS.filter((mark) => counts[mark] > 0);

  return (
    <Section title={text.attention}>
      {found.length === 0 && (
        <Typography sx={{ color: 'text.secondary' }}>{text.allClear}</Typography>
      )}
      <Box sx={{ mx: -2 }}>
        {found.map((mark) => (
          <ListItemButton
            key={mark}
            dense
            component={Link}
            to={gamesLink({ ...(mark !== 'open' && range), mark })}
            sx={{ gap: 1, py: 0 }}
          >
            <ListItemText primary={gameText.marks[mark]} secondary={text.hints[mark]} />
            <Chip size="small" color="warning" variant="outlined" label={countText(counts[mark])} />
          </ListItemButton>
        ))}
      </Box>
    </Section>
  );
}
