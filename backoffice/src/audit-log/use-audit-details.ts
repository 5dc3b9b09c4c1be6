import { useCalendarText } from '../calendar';
import type { Choices } from '../forms';
import { useCatalogue, type Catalogue } from '../i18n';
import { countText, percentOf } from '../numbers';

type AuditField = keyof Catalogue['auditFields'];

/**
 * An entry's details in the reader's words. Those that the catalogue does not name, such as ids,
 * are only in the export.
 */
export function useAuditDetails(): (details: Record<string, unknown>) => string {
  const { auditFields, oversight, settings, requests, bonus, shifts, reserves, tax, words } =
    useCatalogue();
  const { day, instant } = useCalendarText();
  const names: Partial<Record<AuditField, Choices>> = {
    role: oversight.roles,
    feature: settings.features,
    features: settings.features,
    multiplierRule: settings.multiplierRules,
    kind: { ...requests.kinds, ...shifts.movementKinds },
    allowedKinds: words.kinds,
    taxBase: tax.bases,
    paymentMethod: requests.methods,
    bonusType: bonus.types,
    triggerType: bonus.bonuses.triggers,
  };

  function wordsFor(field: AuditField, value: unknown): string {
    if (Array.isArray(value)) {
      return field === 'siteProfiles'
        ? countText(value.length)
        : value.map((each) => wordsFor(field, each)).join(', ');
    }
    if (typeof value === 'boolean') return value ? oversight.yes : oversight.no;
    if (typeof value === 'number')
      return field.endsWith('Rate') ? `${percentOf(value)}%` : countText(value);
    if (typeof value !== 'string') return '';
    if (field === 'fromDay') return day(value);
    // A cancelled free game has a status too, which its action tells already.
    if (field === 'status') return (reserves.statuses as Choices)[value] ?? '';
    const isInstant = ['first', 'last', 'scheduled_at', 'startDateTime', 'endDateTime'].includes(
      field,
    );
    return isInstant ? instant(value) : (names[field]?.[value] ?? value);
  }

  return (details) =>
    (Object.keys(auditFields) as AuditField[])
      .map((field) => [auditFields[field], wordsFor(field, details[field])])
      .filter(([, words]) => words !== '')
      .map((pair) => pair.join(': '))
      .join(' · ');
}
