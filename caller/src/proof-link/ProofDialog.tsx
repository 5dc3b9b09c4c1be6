import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchProof } from '../api/proof';
import { proofText } from '../i18n/sections/proof';
import { t } from '../i18n/text';
import { remote } from '../session/remote';
import type { EndedGame } from '../storage/last-ended-game';
import { Dialog } from '../ui/Dialog';
import { Failure } from '../ui/Failure';
import { QrCode } from '../ui/QrCode';
import './proof-dialog.css';
import { proofPath, publicProofUrl } from './address';
import { usePublicSites } from './use-public-site';

interface ProofDialogProps {
  readonly game: EndedGame;
  readonly onClose: () => void;
}

export function ProofDialog({ game, onClose }: ProofDialogProps): JSX.Element {
  const [proof] = useState(() => remote(() => fetchProof(game)));
  const url = publicProofUrl(game, usePublicSites(game.deployment));
  const text = proofText();
  const title = [text.title, game.number && t().gameNumber(game.number)].filter(Boolean);
  return (
    <Dialog title={title.join(' · ')} class="proof-dialog" onClose={onClose}>
      {url && <QrCode url={url} />}
      <p>{url ? text.scan : text.noAddress}</p>
      {typeof proof.value.value === 'string' && (
        <p class="problem row" role="status">
          {text.endIsWaiting}
          <button type="button" onClick={() => void proof.load()}>
            {t().retry}
          </button>
        </p>
      )}
      <Failure of={proof} text={text.needsServer} />
      <footer>
        <a class="button" href={proofPath(game)} target="_blank">
          {text.openHere}
        </a>
      </footer>
    </Dialog>
  );
}
