import { PATHS } from '@bingo-hall/shared/sites';
import {
  ChartColumn,
  Dices,
  Keyboard,
  LayoutGrid,
  List,
  LogOut,
  Send,
  SlidersHorizontal,
  Smartphone,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { DisplayButton } from '../../display-channel/DisplayButton';
import type { DisplayFeed } from '../../display-channel/messages';
import { reserve } from '../../hall/reserve';
import { LanguageSwitch } from '../../i18n/LanguageSwitch';
import type { GameText } from '../../i18n/sections/game';
import { MOBILE_NOTICE } from '../../i18n/sections/mobile-notice';
import { t } from '../../i18n/text';
import { outbox, readOutbox } from '../../outbox/outbox';
import { site } from '../../platform/site';
import { ProofButton } from '../../proof-link/ProofButton';
import { endSession } from '../../session/session';
import { Dropdown } from '../../ui/Choice';
import { FullscreenButton } from '../../ui/FullscreenButton';
import { IconButton } from '../../ui/IconButton';
import { SETUP_VERSIONS, setupVersion } from '../layouts';
import { useSetup } from '../setup';

export function Menu({ isSideMenu = false }: { isSideMenu?: boolean }): JSX.Element {
  const { dialog } = useSetup();
  const text = t().menu;
  const look = { isLabelled: isSideMenu };

  async function logOut(): Promise<void> {
    await readOutbox();
    if (outbox.value.length === 0 && !reserve.value?.signOutWarning()) endSession();
    else dialog.value = 'logout';
  }

  return (
    <nav class="menu" aria-label={text.title}>
      <IconButton
        {...look}
        icon={ChartColumn}
        label={text.reports}
        href={PATHS.backoffice.reports}
      />
      <IconButton
        {...look}
        icon={List}
        label={text.lastGames}
        onClick={() => (dialog.value = 'lastGames')}
      />
      <IconButton {...look} icon={LayoutGrid} label={text.gallery} href={PATHS.caller.gallery} />
      <IconButton
        {...look}
        icon={SlidersHorizontal}
        label={text.settings}
        href={PATHS.caller.settings}
      />
      {isSideMenu && site.bettingUrl && (
        <IconButton {...look} icon={Dices} label={text.betting} href={site.bettingUrl} />
      )}
      {isSideMenu && site.channelUrl && (
        <IconButton {...look} icon={Send} label={text.channel} href={site.channelUrl} />
      )}
      <IconButton isLabelled icon={LogOut} label={text.logout} onClick={() => void logOut()} />
    </nav>
  );
}

export function Tools(): JSX.Element {
  const setup = useSetup();
  const { dialog } = setup;
  const loadFeed = useCallback(async (): Promise<DisplayFeed> => {
    const { feedSale } = await import('../display-feed');
    return (channel) => feedSale(channel, setup);
  }, [setup]);
  return (
    <div class="tools">
      <ProofButton />
      <DisplayButton loadFeed={loadFeed} />
      <IconButton icon={Keyboard} label={t().keys.title} onClick={() => (dialog.value = 'keys')} />
      <FullscreenButton />
      <LanguageSwitch />
    </div>
  );
}

export function LayoutSwitch(): JSX.Element {
  return (
    <Dropdown
      class="layout-switch"
      label={t().layout}
      isLabelHidden
      options={SETUP_VERSIONS}
      value={setupVersion.value}
      textOf={(version) => `${version.slice(1)} · ${t().setup.layoutNames[version]}`}
      onChange={(version) => (setupVersion.value = version)}
    />
  );
}

export function Step(props: {
  number: number;
  name: keyof GameText['setup']['steps'];
}): JSX.Element {
  return (
    <h2 class="step">
      <b>{props.number}</b> {t().setup.steps[props.name]}
    </h2>
  );
}

export function MobileNotice(): JSX.Element {
  return (
    <p class="mobile-notice" lang="am">
      <Smartphone aria-hidden />
      <span>
        <b>{MOBILE_NOTICE.headline}</b> {MOBILE_NOTICE.text}
      </span>
    </p>
  );
}
