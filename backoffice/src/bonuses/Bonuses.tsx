import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { Page, PageTabs } from '../ui/Page';
import { BonusDays } from './BonusDays';
import { BonusGames } from './BonusGames';
import { Configurations } from './Configurations';
import { Presets } from './Presets';
import { TEXT } from './text';

export default function Bonuses(): ReactElement {
  const { title, tabs } = useText(TEXT);
  return (
    <Page title={title}>
      <PageTabs
        tabs={{
          bonuses: { label: tabs.bonuses, content: <Configurations /> },
          presets: { label: tabs.presets, content: <Presets /> },
          games: { label: tabs.games, content: <BonusGames /> },
          days: { label: tabs.days, content: <BonusDays /> },
        }}
      />
    </Page>
  );
}
