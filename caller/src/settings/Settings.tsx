import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { useCourier } from '../outbox/courier';
import { PlainPage } from '../ui/PlainPage';
import { PatternTiles } from './PatternTiles';
import { SoundFields } from './SoundFields';

export function Settings(): JSX.Element {
  useCourier();
  return (
    <PlainPage title={t().menu.settings} class="settings">
      <p class="label">{t().fields.savedAtOnce}</p>
      <SoundFields />
      <h2 class="label">{t().fields.patterns}</h2>
      <PatternTiles />
    </PlainPage>
  );
}
