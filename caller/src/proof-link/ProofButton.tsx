import { QrCode } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/text';
import { IconButton } from '../ui/IconButton';
import { onDemand } from '../ui/on-demand';
import { provableGame } from './provable-game';

const ProofDialog = onDemand('proof', async () => (await import('./ProofDialog')).ProofDialog);

export function ProofButton(): JSX.Element | null {
  const game = useState(provableGame)[0].value;
  const [isOpen, setIsOpen] = useState(false);
  if (!game) return null;
  return (
    <>
      <IconButton icon={QrCode} label={t().menu.checkDraw} onClick={() => setIsOpen(true)} />
      {isOpen && <ProofDialog game={game} onClose={() => setIsOpen(false)} />}
    </>
  );
}
