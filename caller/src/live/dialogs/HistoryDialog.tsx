import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { BallFace } from '../../ui/BallFace';
import { Dialog } from '../../ui/Dialog';
import { useLive } from '../live-game';
import './history.css';

export function HistoryDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const called = useLive().journal.calledBalls.value;
  return (
    <Dialog title={t().live.history} class="history" onClose={onClose}>
      {called.length === 0 && <p>{t().live.noCalls}</p>}
      <ol>
        {called.map((ball, index) => (
          <li key={ball}>
            <BallFace ball={ball} />
            <span class="label">{index + 1}</span>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
