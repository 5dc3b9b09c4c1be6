import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { useLive } from '../live-game';

export function SoundOverlay(): JSX.Element | null {
  const { calling, isSoundReady } = useLive();
  if (isSoundReady.value) return null;
  const percent = calling.chosenVoice.value.percentLoaded.value;
  return (
    <div class="sound-overlay">
      <h2>
        {t().live.loadingAudio} {percent}%
      </h2>
      <progress aria-label={t().live.loadingAudio} max={100} value={percent} />
      <button type="button" onClick={() => (isSoundReady.value = true)}>
        {t().live.skipAudio}
      </button>
    </div>
  );
}
