import { PATHS, RESERVE_HASH, ROOM_PAGES, TILL_HASH } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { areReservesOffered, areShiftsOffered } from '../api/hall';
import { reserve } from '../hall/reserve';
import { onDemandText } from '../i18n/sections/on-demand';
import { t } from '../i18n/text';
import { useOutboxDelivery } from '../outbox/delivery';
import { pageConfig } from '../platform/site';
import { PatternTiles } from '../preference-fields/PatternTiles';
import { SoundFields } from '../preference-fields/SoundFields';
import { remote } from '../session/remote';
import { room } from '../session/room';
import { PlainPage } from '../ui/PlainPage';

function RoomAddresses({ code }: { code: string }): JSX.Element {
  const site = pageConfig.publicUrl ?? location.origin;
  return (
    <p class="row">
      {ROOM_PAGES.map((page) => (
        <a key={page} class="button" href={new URL(`/${page}/${code}`, site).href} target="_blank">
          {new URL(site).host}/{page}/{code}
        </a>
      ))}
      <span class="label">{onDemandText().roomHint(code)}</span>
    </p>
  );
}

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
      {room.value && <RoomAddresses code={room.value.code} />}
    </PlainPage>
  );
}
