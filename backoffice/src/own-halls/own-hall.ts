import { addisDay } from '@bingo-hall/shared/calendar';
import type { OwnHallOnWire } from '@bingo-hall/shared/contract';
import { PORTAL, recordId, session, type Located } from '../api';
import { WARNING_MARKS } from '../games/MarkChips';
import { birrText, type Translate } from '../i18n';

export type OwnHall = Located<OwnHallOnWire>;
type Notice = OwnHall['notices'][number];

/** One line of what needs a look, and the page that shows it. */
export interface Look {
  readonly text: string;
  readonly address: string;
  readonly isUrgent: boolean;
}

const URGENT: readonly Notice['kind'][] = ['blocked', 'shortage', 'disputed', 'lowCredit'];

/** A hall's pages are a portal of their own, so this is an address to load and not a route. */
export function hallAddress(hall: OwnHall, page = ''): string {
  return `${PORTAL.home}/${hall.id}${page && '/'}${page}`;
}

function pageOf({ kind, shiftId }: Notice, hall: OwnHall): string {
  if (shiftId && shiftId !== hall.shift?.id)
    return `shifts/${recordId(hall.deployment, shiftId)}/show`;
  if (shiftId || kind === 'collection') return 'shifts';
  if (kind === 'lockedCashier')
    return session().role === 'owner' ? 'settings?tab=people' : 'shifts';
  return kind === 'voidRequest' ? 'requests' : 'wallet';
}

export function looksOf(hall: OwnHall, t: Translate): Look[] {
  const notices = hall.notices.map((notice) => {
    const { kind, amount = 0, name = '', count = 0 } = notice;
    const key = kind === 'otherOpening' && amount < 0 ? 'lowerOpening' : kind;
    return {
      text: t(`ownHalls.notices.${key}`, { name, count, amount: birrText(Math.abs(amount), t) }),
      address: hallAddress(hall, pageOf(notice, hall)),
      isUrgent: URGENT.includes(kind),
    };
  });
  const marked = (text: string, query: string): Look => ({
    text,
    address: hallAddress(hall, query),
    isUrgent: false,
  });
  const { unsoldClaim, open } = hall.marks;
  // The game that is being played is open too, and is no news.
  const count =
    WARNING_MARKS.reduce((total, mark) => total + hall.marks[mark], 0) -
    unsoldClaim -
    Math.min(open, 1);
  const days = `startDate=${hall.since}`;
  return [
    ...notices,
    ...(unsoldClaim > 0
      ? [
          marked(
            `${t('games.marks.unsoldClaim')}: ${unsoldClaim}`,
            `games?mark=unsoldClaim&${days}`,
          ),
        ]
      : []),
    ...(count > 0
      ? [marked(t('ownHalls.marks', { count }), `?${days}&endDate=${addisDay(new Date())}`)]
      : []),
  ];
}
