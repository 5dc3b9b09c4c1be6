import {
  Keyboard,
  ListOrdered,
  Pause,
  Play,
  Repeat,
  SlidersHorizontal,
  Volume2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { DisplayButton } from '../../display-channel/DisplayButton';
import type { DisplayFeed } from '../../display-channel/messages';
import { LanguageSwitch } from '../../i18n/LanguageSwitch';
import { t } from '../../i18n/text';
import { volume } from '../../storage/preferences';
import { Dropdown } from '../../ui/Choice';
import { FullscreenButton } from '../../ui/FullscreenButton';
import { IconButton } from '../../ui/IconButton';
import { LIVE_VERSIONS, liveVersion } from '../layouts';
import { useLive } from '../live-game';

export function PlayButton(): JSX.Element {
  const { calling, journal, isSoundReady, toggleCalling } = useLive();
  const isRunning = calling.isRunning.value;
  return (
    <button
      type="button"
      class="primary play"
      disabled={!isSoundReady.value || journal.nextBall.value === undefined}
      onClick={toggleCalling}
    >
      {isRunning ? <Pause aria-hidden /> : <Play aria-hidden />}
      {isRunning ? t().live.pause : t().live.resume}
    </button>
  );
}

export function ShuffleButton(): JSX.Element {
  const { calling, shuffle, isSoundReady, toggleShuffle } = useLive();
  return (
    <button
      type="button"
      disabled={!isSoundReady.value || calling.isRunning.value}
      onClick={toggleShuffle}
    >
      {shuffle.isOn.value ? t().live.stopShuffle : t().live.shuffle}
    </button>
  );
}

export function EndButton(): JSX.Element {
  const { askToEnd, isEnding } = useLive();
  return (
    <button type="button" class="danger end" disabled={isEnding.value} onClick={askToEnd}>
      {isEnding.value ? t().live.ending : t().live.end}
    </button>
  );
}

export function Volume(): JSX.Element {
  return (
    <label class="volume">
      <Volume2 aria-hidden />
      <input
        type="range"
        aria-label={t().live.volume}
        min={0}
        max={1}
        step={0.01}
        value={volume.value}
        onInput={(event) => (volume.value = event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function Tools(): JSX.Element {
  const live = useLive();
  const { calling, dialog } = live;
  const loadFeed = useCallback(async (): Promise<DisplayFeed> => {
    const { feedGame } = await import('../display-feed');
    return (channel) => feedGame(channel, live);
  }, [live]);
  const text = t().live;
  return (
    <div class="tools">
      <IconButton icon={Repeat} label={text.repeat} onClick={calling.repeatLastBall} />
      <IconButton
        icon={ListOrdered}
        label={text.history}
        onClick={() => (dialog.value = 'history')}
      />
      <IconButton
        icon={SlidersHorizontal}
        label={text.options}
        onClick={() => (dialog.value = 'options')}
      />
      <IconButton icon={Keyboard} label={t().keys.title} onClick={() => (dialog.value = 'keys')} />
      <DisplayButton loadFeed={loadFeed} />
      <FullscreenButton />
      <LanguageSwitch />
    </div>
  );
}

export function LayoutSwitch(): JSX.Element {
  return (
    <Dropdown
      label={t().layout}
      isLabelHidden
      options={LIVE_VERSIONS}
      value={liveVersion.value}
      textOf={(version) => `${version.slice(1)} · ${t().live.layoutNames[version]}`}
      onChange={(version) => (liveVersion.value = version)}
    />
  );
}
