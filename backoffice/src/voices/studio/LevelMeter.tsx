import { LinearProgress } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslate } from '../../i18n';
import type { Microphone } from './microphone';

const REFRESH_MS = 100;
const RANGE_DECIBELS = 60;

/** Shows that the microphone hears, before any take is wasted on one that does not. */
export function LevelMeter({ microphone }: { readonly microphone?: Microphone }): ReactElement {
  const [level, setLevel] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLevel(microphone?.level() ?? 0), REFRESH_MS);
    return () => clearInterval(timer);
  }, [microphone]);
  const share = 1 + (20 * Math.log10(level)) / RANGE_DECIBELS;
  return (
    <LinearProgress
      aria-label={useTranslate()('studio.level')}
      variant="determinate"
      color="success"
      value={Math.round(100 * Math.min(1, Math.max(0, share)))}
      sx={{ height: 6, borderRadius: 3, '& > span': { transitionDuration: `${REFRESH_MS}ms` } }}
    />
  );
}
