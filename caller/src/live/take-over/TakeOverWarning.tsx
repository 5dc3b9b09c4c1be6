import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { useLive } from '../live-game';

/** Says that a prize may have been paid on another device, and to which card once that is known. */
export function TakeOverWarning({ as: Tag }: { as: 'li' | 'p' }): JSX.Element | null {
  const { game, journal } = useLive();
  const cards = journal.winsElsewhere.value.join(', ');
  if (!cards && game.takenOverAt === undefined) return null;
  return <Tag class="problem">{cards ? t().live.wonElsewhere(cards) : t().live.takenOver}</Tag>;
}
