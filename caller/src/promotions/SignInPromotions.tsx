import type { JSX } from 'preact';
import { site } from '../platform/site';
import { Announcement } from './Announcement';
import { BonusGames } from './BonusGames';

export function SignInPromotions(): JSX.Element {
  return (
    <>
      {site.hasAnnouncement && <Announcement />}
      <BonusGames />
    </>
  );
}
