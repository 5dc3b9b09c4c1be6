import type { PublicTerms } from '@bingo-hall/shared/games';
import type { JSX } from 'preact';
import { t } from '../i18n/text';

export function RedrawNotice({ game }: { game: PublicTerms }): JSX.Element | null {
  if (!game.isRedraw) return null;
  return game.isReplay ? <li>{t().live.replay}</li> : <li class="problem">{t().live.redraw}</li>;
}
