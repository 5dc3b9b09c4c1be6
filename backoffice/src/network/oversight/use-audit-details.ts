import { TEXT as BONUSES } from '../../bonuses/text';
import { useCalendarText } from '../../calendar/use-calendar';
import { useText } from '../../i18n/use-text';
import { TEXT as REQUESTS } from '../../requests/text';
import { TEXT as SETTINGS } from '../../settings/text';
import { percentOf } from '../../ui/birr';
import { countText } from '../../ui/format';
import { FIELDS } from './audit-fields';
import { TEXT } from './text';

type Field = keyof typeof FIELDS.en;
type Reading = (value: string) => string | undefined;

const among =
  (names: Readonly<Record<string, string>>): Reading =>
  (value) =>
    names[value];
const percent: Reading = (rate) => `${percentOf(Number(rate))}%`;

/** An entry's details in the reader's words. */
export function useAuditDetails(): (details: Record<string, unknown>) => string {
  const [text, labels, { instant }] = [useText(TEXT), useText(FIELDS), useCalendarText()];
  const [bonuses, requests, settings] = [useText(BONUSES), useText(REQUESTS), useText(SETTINGS)];
  const readings: Partial<Record<Field, Reading>> = {
    ...{ first: instant, last: instant, scheduled_at: instant },
    ...{ startDateTime: instant, endDateTime: instant },
    ...{ commissionRate: percent, shareRate: percent, jackpotContributionRate: percent },
    previousCommissionRate: percent,
    role: among(text.roles),
    feature: among(settings.features),
    features: among(settings.features),
    multiplierRule: among(settings.multiplierRules),
    kind: among(requests.kinds),
    paymentMethod: among(requests.methods),
    bonusType: among(bonuses.types),
    triggerType: among(bonuses.bonuses.triggers),
  };

  function wordsFor(field: Field, value: unknown): string {
    if (Array.isArray(value)) {
      if (field === 'siteProfiles') return countText(value.length);
      return value.map((each) => wordsFor(field, each)).join(', ');
    }
    if (typeof value === 'boolean') return value ? text.yes : text.no;
    if (typeof value === 'number') return readings[field]?.(String(value)) ?? countText(value);
    return typeof value === 'string' ? (readings[field]?.(value) ?? value) : '';
  }

  return (details) =>
    (Object.keys(labels) as Field[])
      .map((field) => [labels[field], wordsFor(field, details[field])])
      .filter(([, words]) => words !== '')
      .map((pair) => pair.join(': '))
      .join(' · ');
}
