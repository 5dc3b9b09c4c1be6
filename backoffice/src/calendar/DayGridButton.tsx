import CalendarMonth from '@mui/icons-material/CalendarMonth';
import { Alert, Box, CircularProgress, IconButton, Popover } from '@mui/material';
import { lazy, Suspense, useState, type ComponentType, type ReactElement } from 'react';
import { useCatalogue, useTranslate } from '../i18n';
import type { DayGridProps } from './DayGrid';

// The size of MUI's grid, so that the popover is placed rightly before the grid arrives.
const GRID_SIZE = { width: 320, height: 336 };

function GridFailed(): ReactElement {
  return <Alert severity="error">{useCatalogue().calendar.calendarFailed}</Alert>;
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
  const t = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <IconButton
        size="small"
        edge="end"
        aria-label={t('calendar.openCalendar', { label })}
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
