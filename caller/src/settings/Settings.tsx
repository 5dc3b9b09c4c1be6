import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { useOutboxDelivery } from '../outbox/delivery';
import { PatternTiles } from '../preference-fields/PatternTiles';
import { SoundFields } from '../preference-fields/SoundFields';
import { PlainPage } from '../ui/PlainPage';

export function Settings(): JSX.Element {
  useOutboxDelivery();
  return (
    <PlainPage title={t().menu.settings} class="settings">
      <p class="label">{t().fields.savedAtOnce}</p>
      <SoundFields />
      <h2 class="label">{t().fields.patterns}</h2>
      <PatternTiles />
    </PlainPage>
  );
}
