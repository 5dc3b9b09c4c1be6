import type { AnyAnnouncement } from '@bingo-hall/shared/voices';
import type { Choices } from '../forms';
import { useCatalogue } from '../i18n';

/** A ball is its own name, and an announcement has one in the page's language. */
export function useClipName(): (clip: string) => string {
  const announcements: Choices = useCatalogue().voices.announcements satisfies Record<
    AnyAnnouncement,
    string
  >;
  return (clip) => announcements[clip] ?? clip;
}
