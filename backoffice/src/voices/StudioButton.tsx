import Mic from '@mui/icons-material/Mic';
import { Button } from '@mui/material';
import { lazy, Suspense, useRef, type ReactElement } from 'react';
import { useLocation, useNavigate, type Location } from 'react-router-dom';
import { useTranslate } from '../i18n';
import type { OwnVoice } from './use-clip-files';

const StudioDialog = lazy(() => import('./studio/StudioDialog'));

interface StudioButtonProps {
  readonly voice: OwnVoice;
  readonly isBusy: boolean;
}

/** The open studio is a step in the history, so Back closes it and a reload returns to it. */
export function StudioButton({ voice, isBusy }: StudioButtonProps): ReactElement {
  const navigate = useNavigate();
  const location = useLocation();
  const isOpen = (location.state as { studio?: string } | null)?.studio === voice._id;
  const openedAt = useRef<Location>(undefined);
  function open(): void {
    // A second click while the studio loads must not add a second step.
    if (isOpen || openedAt.current === location) return;
    openedAt.current = location;
    void navigate({ search: location.search }, { state: { studio: voice._id } });
  }
  return (
    <>
      <Button variant="contained" startIcon={<Mic />} disabled={isBusy} onClick={open}>
        {useTranslate()('studio.open')}
      </Button>
      <Suspense>
        {isOpen && <StudioDialog voice={voice} onClose={() => void navigate(-1)} />}
      </Suspense>
    </>
  );
}
