// What the owner does to a reserve, on the laptop that holds it.
import { ZERO } from '@bingo-hall/shared/money';
import { renewedClock } from '@bingo-hall/shared/reserve';
import { sendReturn, sendSize, type Renewal } from '../api/reserve';
import { findReserve } from '../hall/reserve';
import { reserveText } from '../i18n/sections/reserve';
import { randomKey } from '../platform/random-key';
import { deployment, hallKey, username } from '../session/session';
import { readNote, writeNote } from '../storage/notes';
import { changeHeld, createHeld, forgetHeld, isWaiting, readHeld, type Held } from './held';
import { newSeed } from './play';
import { sync, withRenewal } from './sync';

type Identity = Pick<Held, 'deviceId' | 'secret'>;

const askedKey = (): string => `reserve-request ${hallKey.peek()}`;

/** Stored before it is sent, so that a reserve whose answer was lost is still this laptop's. */
async function identityToAskWith(): Promise<Identity> {
  const identity = ((await readNote(askedKey())) as Identity | undefined) ?? {
    deviceId: randomKey(),
    secret: newSeed(),
  };
  if (!(await writeNote(askedKey(), identity))) throw new Error(reserveText().noStore);
  return identity;
}

function firstHeld(identity: Identity, { terms, till, ...state }: Renewal): Held {
  if (!terms) throw new Error('The server gave a new reserve no terms');
  return {
    ...{ ...identity, state, terms, id: state.id, deployment: deployment.peek() },
    ...{ hall: hallKey.peek(), username: username.peek() ?? '', till: { ...till, movements: [] } },
    clock: renewedClock(Date.parse(state.renewedAt), Date.parse(state.serverTime), Date.now()),
    ...{ seed: newSeed(), spent: ZERO, lastSequence: 0, lastGames: [] },
    ...{ oldest: 0, delivered: 0, logged: 0, edits: 0 },
  };
}

/** Makes the reserve, or changes its size. The log of one that the server has lost passes to the new one. */
export async function keepReserve(amount: number, ownerToken: string): Promise<void> {
  const before = await readHeld();
  const { deviceId, secret } = before ?? (await identityToAskWith());
  const renewal = await sendSize({ deviceId, secret, amount }, ownerToken);
  if (before) {
    await changeHeld(before.hall, (now) => ({
      held: { ...withRenewal(now, renewal, false), id: renewal.id, isReturning: false },
    }));
  } else {
    await createHeld(firstHeld({ deviceId, secret }, renewal));
    await writeNote(askedKey(), undefined);
  }
  await findReserve();
  await sync();
}

/** It stops spending before it asks, and stays stopped if no answer comes. Gives the Birr returned. */
export async function returnReserve(ownerToken: string): Promise<number> {
  const hall = hallKey.peek();
  await sync();
  const { held } = await changeHeld(hall, (now) => {
    if (isWaiting(now)) throw new Error(reserveText().stillWaiting);
    return { held: { ...now, isReturning: true } };
  });
  const returned = await sendReturn(held, held.lastSequence, ownerToken);
  await forgetHeld(hall);
  await findReserve();
  return returned;
}
