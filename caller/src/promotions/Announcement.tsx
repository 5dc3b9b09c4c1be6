import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onDemandText } from '../i18n/sections/on-demand';
import { PROMOTIONS } from '../i18n/sections/promotions';
import { site } from '../platform/site';
import { Dialog } from '../ui/Dialog';
import { prefersReducedMotion } from '../ui/motion';
import './promotions.css';

const MAX_TILT_DEGREES = 14;

function tiltTowardsPointer(event: MouseEvent & { currentTarget: HTMLElement }): void {
  if (prefersReducedMotion()) return;
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const across = ((event.clientX - left) / width - 0.5) * MAX_TILT_DEGREES;
  const down = ((event.clientY - top) / height - 0.5) * MAX_TILT_DEGREES;
  event.currentTarget.style.transform = `perspective(50rem) rotateY(${across}deg) rotateX(${-down}deg)`;
}

export function Announcement(): JSX.Element | null {
  const [isOpen, setIsOpen] = useState(true);
  if (!isOpen) return null;
  const text = { ...onDemandText().announcement, ...PROMOTIONS };

  return (
    <Dialog title={text.title} onClose={() => setIsOpen(false)}>
      <div
        class="promotion"
        lang="am"
        onMouseMove={tiltTowardsPointer}
        onMouseLeave={(event) => (event.currentTarget.style.transform = '')}
      >
        <h3>{text.headline}</h3>
        <ul>
          {text.offers.map((offer) => (
            <li key={offer}>{offer}</li>
          ))}
        </ul>
        {site.channelUrl && (
          <a class="button primary" href={site.channelUrl} target="_blank" rel="noreferrer">
            {text.join}
          </a>
        )}
      </div>
    </Dialog>
  );
}
