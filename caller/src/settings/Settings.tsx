import { PATHS, RESERVE_HASH, TILL_HASH } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { areReservesOffered, areShiftsOffered } from '../api/hall';
import { reserve } from '../hall/reserve';
import { onDemandText } from '../i18n/sections/on-demand';
import { t } from '../i18n/text';
import { useOutboxDelivery } from '../outbox/delivery';
import { PatternTiles } from '../preference-fields/PatternTiles';
import { SoundFields } from '../preference-fields/SoundFields';
import { remote } from '../session/remote';
import { PlainPage } from '../ui/PlainPage';

export function Settings(): JSX.Element {
  useOutboxDelivery();
  const [hasShifts] = useState(() => remote(areShiftsOffered));
  const [hasReserves] = useState(() => remote(areReservesOffered));
  return (
    <PlainPage title={t().menu.settings} class="settings">
      <p class="label">{t().fields.savedAtOnce}</p>
      <SoundFields />
      <h2 class="label">{t().fields.patterns}</h2>
      <PatternTiles />
      {hasShifts.value.value && (
        <p class="row">
          <a class="button" href={PATHS.caller.setup + TILL_HASH}>
            {t().menu.till}
          </a>
          <span class="label">{onDemandText().tillHint}</span>
        </p>
      )}
      {(hasReserves.value.value ?? reserve.value) && (
        <p class="row">
          <a class="button" href={PATHS.caller.setup + RESERVE_HASH}>
            {t().setup.reserve}
          </a>
          <span class="label">{onDemandText().reserveHint}</span>
        </p>
      )}
    </PlainPage>
  );
}
