// The till while the line is down.
import type { OfflineItem, TillMovementOnWire } from '@bingo-hall/shared/contract';
import { replay } from '@bingo-hall/shared/games';
import { birr, fromBirr, sum, type Santim } from '@bingo-hall/shared/money';
import { cashChangeOf, LINE_OF_MOVEMENT } from '@bingo-hall/shared/till';
import * as server from '../api/till';
import type { NewMovement, Shift, Till } from '../api/till';
import { storedGames } from '../games/game-store';
import { reserveText } from '../i18n/sections/reserve';
import { gamesAwaitingEnd } from '../outbox/outbox';
import { uuidOf } from '../platform/uuid';
import { hallKey } from '../session/session';
import { changeHeld, getHeld, type Held, type HeldTill } from './held';
import { stampOf } from './play';

type OpenShift = NonNullable<HeldTill['shift']>;
type Edit = (held: Held, at: string) => Partial<HeldTill> & { item?: OfflineItem };

export async function editTill(edit: Edit): Promise<Held> {
  const changed = await changeHeld(hallKey.peek(), (held, at) => {
    const { item, ...changes } = edit(held, at);
    const closedUpTo = item?.type === 'close' ? held.logged + 1 : held.closedUpTo;
    return {
      held: { ...held, closedUpTo, till: { ...held.till, ...changes } },
      items: item ? [item] : [],
    };
  });
  return changed.held;
}

const nameAtTill = ({ till, username }: Held): string => till.cashier?.name ?? username;

/** It has no stakes, prizes or expected cash, which the server works out. */
function sheetOf(shift: OpenShift, movements: Shift['movements']): Shift {
  const lines = { refunds: 0, expenses: 0, collected: 0, added: 0 };
  for (const { kind, amount, reverses } of movements) {
    const line = LINE_OF_MOVEMENT[kind];
    lines[line] = birr(fromBirr(lines[line]) + fromBirr(reverses ? -amount : amount));
  }
  return {
    ...{ ...shift, ...lines, movements, _id: shift.id, cashier: null, games: 0 },
    ...{ dueOpening: null, isOtherOpening: false },
    ...{ closedAt: null, closedBy: null, countedCash: null, difference: null },
  };
}

export async function offlineTill(): Promise<Till> {
  const { till, terms } = await getHeld();
  const won = (await storedGames()).filter(({ game, events }) => replay(game, events).win);
  return {
    ...{
      cashier: till.cashier,
      cashiers: terms.cashiers,
      requiresCashier: terms.rules.requiresCashier,
    },
    shift: till.shift && sheetOf(till.shift, till.movements),
    unsettledGames: won.map(({ game }) => ({
      gameId: game.id,
      gameNumber: game.number ?? 0,
      paid: 0,
    })),
    ...{ lastCount: till.lastCount, lastShiftId: null, cashSinceClose: 0 },
    ...{ collections: [], gamesToAccept: 0, isOffline: true },
  };
}

export function refundedOf({ till }: Held, gameId: string): Santim {
  const refunds = till.movements.filter((movement) => movement.gameId === gameId);
  return sum(refunds.map((refund) => fromBirr(-cashChangeOf(refund))));
}

type Fields = Pick<TillMovementOnWire, 'id' | 'kind' | 'amount' | 'note'> &
  Partial<TillMovementOnWire>;

export function newMovement(held: Held, at: string, fields: Fields): TillMovementOnWire {
  return {
    ...{ _id: fields.id, shiftId: held.till.shift?.id ?? '', createdAt: at },
    ...{ gameId: null, gameNumber: null, reverses: null, isReversed: false },
    collection: fields.kind === 'collected' && !fields.reverses ? 'asked' : null,
    ...{ cashier: held.till.cashier, by: nameAtTill(held), ...fields },
  };
}

/** Refuses what the server would, since by then the cashier has gone home. */
function movementOf(held: Held, at: string, id: string, body: NewMovement): TillMovementOnWire {
  const { kind = 'expense', note = '', gameId = null, reverses } = body;
  const mistake = held.till.movements.find((each) => each.id === reverses);
  if (mistake) {
    if (mistake.isReversed || (mistake.collection ?? 'asked') !== 'asked')
      throw new Error(reserveText().notReversible);
    return newMovement(held, at, {
      id,
      note,
      kind: mistake.kind,
      amount: mistake.amount,
      gameId: mistake.gameId,
      reverses,
    });
  }
  const amount = Number(body.amount);
  const stakes = held.lastGames.find((game) => game.id === gameId)?.stakesBirr;
  if (gameId && stakes && fromBirr(amount) + refundedOf(held, gameId) > fromBirr(stakes))
    throw new Error(reserveText().refundTooLarge);
  return newMovement(held, at, { id, kind, amount, note, gameId });
}

function refuseUnlessOpen({ till }: Held, { id }: Shift): void {
  if (till.shift?.id !== id) throw new Error(reserveText().tillChanged);
}

export async function openOffline(openingCash: number, key: string): Promise<Shift> {
  const id = uuidOf(key);
  const { till } = await editTill((held, at) => {
    if (held.till.shift) throw new Error(reserveText().tillChanged);
    const number = held.till.lastShiftNumber + 1;
    return {
      shift: { id, number, openingCash, openedAt: at, openedBy: nameAtTill(held) },
      movements: [],
      item: { type: 'open', ...stampOf(held), shiftId: id, at, openingCash },
    };
  });
  return sheetOf(till.shift as OpenShift, []);
}

export async function moveOffline(shift: Shift, body: NewMovement, key: string): Promise<void> {
  const id = uuidOf(key);
  await editTill((held, at) => {
    refuseUnlessOpen(held, shift);
    const earlier = held.till.movements.map((each) =>
      each.id === body.reverses ? { ...each, isReversed: true } : each,
    );
    return {
      movements: [...earlier, movementOf(held, at, id, body)],
      item: {
        type: 'move',
        amount: undefined,
        ...body,
        ...stampOf(held),
        shiftId: shift.id,
        id,
        at,
      },
    };
  });
}

export function afterClose({ number }: Shift, lastCount: number): Partial<HeldTill> {
  return { shift: null, movements: [], lastShiftNumber: number, lastCount };
}

export async function closeOffline(shift: Shift, countedCash: number): Promise<Shift> {
  const endedGameIds = await gamesAwaitingEnd();
  let sheet = shift;
  await editTill((held, at) => {
    refuseUnlessOpen(held, shift);
    const open = sheetOf(held.till.shift as OpenShift, held.till.movements);
    sheet = { ...open, countedCash, closedAt: at, closedBy: nameAtTill(held) };
    const item = {
      type: 'close',
      ...stampOf(held),
      shiftId: shift.id,
      at,
      countedCash,
      endedGameIds,
    } as const;
    return { ...afterClose(shift, countedCash), item };
  });
  return sheet;
}

/** A token that stayed would give the new cashier the last one's name when the line returns. */
export async function handOverOffline(id: string): Promise<Shift['cashier']> {
  const { till } = await editTill(({ terms, till: { cashier } }) => {
    if (cashier?.id !== id) void server.signOutCashier();
    return { cashier: terms.cashiers.find((each) => each.id === id) ?? null };
  });
  return till.cashier;
}
