import type { ReactElement } from 'react';
import { PresetList } from '../presets/PresetList';
import { Page, PageTabs } from '../ui';
import { BonusDayList } from './BonusDayList';
import { BonusGameList } from './BonusGameList';
import { BonusList } from './BonusList';

export default function BonusPage(): ReactElement {
  return (
    <Page>
      <PageTabs
        tabs={{
          bonuses: ['bonus.tabs.bonuses', <BonusList />],
          presets: ['bonus.tabs.presets', <PresetList />],
          games: ['bonus.tabs.games', <BonusGameList />],
          days: ['bonus.tabs.days', <BonusDayList />],
        }}
      />
    </Page>
  );
}
