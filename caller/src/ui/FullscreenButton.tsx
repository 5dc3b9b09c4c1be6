import { Maximize } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { IconButton } from './IconButton';
import { toast } from './toasts';

export async function toggleFullscreen(): Promise<void> {
  try {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  } catch {
    toast('error', t().fullscreenFailed);
  }
}

export function FullscreenButton(): JSX.Element {
  return (
    <IconButton icon={Maximize} label={t().fullscreen} onClick={() => void toggleFullscreen()} />
  );
}
