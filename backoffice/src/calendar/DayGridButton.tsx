import CalendarMonth from '@mui/icons-material/CalendarMonth';
import { Alert, Box, CircularProgress, IconButton, Popover } from '@mui/material';
import { type ComponentType, lazy, type ReactElement, Suspense, useState } from 'react';
import { useText } from '../i18n/use-text';
import type { DayGridProps } from './DayGrid';
import { TEXT } from './text';

// The size of MUI's grid, so that the popover is placed rightly before the grid arrives.
const GRID_SIZE = { width: 320, height: 336 };

function GridFailed(): ReactElement {
  return <Alert severity="error">{useText(TEXT).calendarFailed}</Alert>;
}

// A lost connection must not take the form down: the date can still be typed.
const DayGrid = lazy<ComponentType<DayGridProps>>(() =>
  import('./DayGrid').then(
    (module) => ({ default: module.DayGrid }),
    () => ({ default: GridFailed }),
  ),
);

interface DayGridButtonProps extends DayGridProps {
  readonly label: string;
}

export function DayGridButton({ label, day, onPick }: DayGridButtonProps): ReactElement {
  const text = useText(TEXT);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <IconButton
        size="small"
        edge="end"
        aria-label={text.openCalendar(label)}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <CalendarMonth fontSize="small" />
      </IconButton>
      {anchor && (
        <Popover
          open
          anchorEl={anchor}
          onClose={() => setAnchor(null)}
          // React would carry a click on to the text field, which takes the focus.
          onClick={(event) => event.stopPropagation()}
          anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
          transformOrigin={{ vertical: 'top', horizontal: 'right' }}
          slotProps={{ paper: { role: 'dialog', 'aria-label': label } }}
        >
          <Box sx={{ ...GRID_SIZE, display: 'grid', placeItems: 'center' }}>
            <Suspense fallback={<CircularProgress aria-label={label} />}>
              <DayGrid
                day={day}
                onPick={(picked) => {
                  setAnchor(null);
                  onPick(picked);
                }}
              />
            </Suspense>
          </Box>
        </Popover>
      )}
    </>
  );
}
