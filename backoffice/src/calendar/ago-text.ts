const MINUTE_MS = 60_000;
const MINUTES_IN = { day: 24 * 60, hour: 60, minute: 1 };

/** Such as `3 hours ago`. */
export function agoText(instant: string, language: string, nowMs = Date.now()): string {
  const minutes = Math.max(1, (nowMs - Date.parse(instant)) / MINUTE_MS);
  const unit = (['day', 'hour'] as const).find((each) => minutes >= MINUTES_IN[each]) ?? 'minute';
  return new Intl.RelativeTimeFormat(language).format(
    -Math.floor(minutes / MINUTES_IN[unit]),
    unit,
  );
}
