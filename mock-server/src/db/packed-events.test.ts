import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packEvents, unpackEvents, type StoredEvent } from './packed-events';

const time = fc
  .date({ min: new Date('0000'), max: new Date('9999'), noInvalidDate: true })
  .map(Number);
const event = fc
  .record({
    type: fc.constantFrom('called', 'called', 'checked', 'locked', 'withdrawn', 'ended'),
    calls: fc.nat(4),
    card: fc.option(fc.nat(1000)),
    cashier_id: fc.option(fc.uuid()),
    isFromCaller: fc.boolean(),
    happenedAt: time,
    receivedAt: time,
  })
  .map((made) => ({ ...made, ...(made.type === 'called' && { card: null, cashier_id: null }) }));

it('gives back every event as it was, whatever the two clocks said', () => {
  fc.assert(
    fc.property(fc.array(event, { maxLength: 30 }), (events) => {
      expect(unpackEvents(packEvents(events))).toEqual(events);
    }),
  );
});

it('writes the released format', () => {
  const ball = { type: 'called', card: null, cashier_id: null, isFromCaller: true } as const;
  const events: StoredEvent[] = [
    { ...ball, calls: 1, happenedAt: 1000, receivedAt: 1040 },
    { ...ball, calls: 2, happenedAt: 6000, receivedAt: 6035 },
    { ...ball, type: 'checked', calls: 2, card: 7, happenedAt: 7000, receivedAt: 7035 },
    {
      ...ball,
      type: 'ended',
      calls: 2,
      cashier_id: 'c',
      isFromCaller: false,
      happenedAt: 9000,
      receivedAt: 9000,
    },
  ];
  expect(packEvents(events)).toBe(
    '[[1000,40],[5000,-5],[1000,0,"checked",2,1,7],[2000,-35,"ended",2,0,null,"c"]]',
  );
});
