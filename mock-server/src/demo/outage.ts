import { randomBytes, randomUUID } from 'node:crypto';
import type { Api, DemoServer } from './demo-server';
import { eventsOf } from './game-events';
import { makeOrder } from './orders';
import type { DemoCrew } from './till';

const RESERVE_BIRR = 5000;
const GAMES = 6;
const SLOT_MS = 15 * 60_000;

export interface DemoReserve {
  readonly id: string;
  readonly secret: string;
}

export async function renewReserve(cashier: Api, { id, secret }: DemoReserve): Promise<void> {
  await cashier.call('renewReserve', { params: { id }, body: { secret } });
}

/** The owner sets a reserve aside, and the line drops. It leaves the clock at the line's return. */
export async function playOutage(
  { clock }: DemoServer,
  { owner, cashier }: DemoCrew,
): Promise<DemoReserve> {
  const secret = randomBytes(32).toString('hex');
  const { id } = await owner.call('keepReserve', {
    body: { deviceId: 'demo-laptop', amount: RESERVE_BIRR, secret },
  });
  const droppedAtMs = clock.now.getTime();
  clock.now = new Date(droppedAtMs + (GAMES + 1) * SLOT_MS);
  for (let sequence = 1; sequence <= GAMES; sequence++) {
    const order = makeOrder();
    const startedAt = new Date(droppedAtMs + sequence * SLOT_MS);
    const serverSeed = randomBytes(32).toString('hex');
    const body = { ...order, sequence, gameId: randomUUID(), startedAt, serverSeed };
    // The first answer gives the draw, from which the events of the second are made.
    const game = await cashier.call('deliverGame', { params: { id }, body });
    const events = eventsOf(order, game, startedAt, 'won');
    await cashier.call('deliverGame', { params: { id }, body: { ...body, events } });
  }
  await renewReserve(cashier, { id, secret });
  return { id, secret };
}
