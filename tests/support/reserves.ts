import { randomBytes, randomUUID } from 'node:crypto';
import { ballLabel, cardFromWire } from '@bingo-hall/shared/cards';
import { patternNamed } from '@bingo-hall/shared/patterns';
import { planOfflineGame } from '@bingo-hall/shared/reserve';

/** The draw of a game that a device has made up, and the events of playing it to its first winner. */
export function playedOut(game, terms) {
  const { plan } = planOfflineGame(
    {
      kind: game.gameType,
      cards: game.cardPaletteNumbers,
      betBirr: game.bettingAmount,
      patterns: [patternNamed('any')],
    },
    {
      ...terms,
      commissionRate: terms.commissionRate * 10_000,
      deck: terms.cards.map(cardFromWire),
    },
    { serverSeed: game.serverSeed, clientSeed: game.clientSeed ?? '' },
  );
  const at = game.startedAt;
  const calls = plan.balls
    .slice(0, plan.winningCalls)
    .map((ball, index) => ({ type: 'called', ball: ballLabel(ball), calls: index + 1, at }));
  const claim = { type: 'checked', card: plan.winningCard, calls: plan.winningCalls, at };
  return { plan, events: plan.houseWin ? calls : [...calls, claim] };
}

/** Gives the hall a reserve, and plays the part of its laptop. It delivers with the secret alone. */
export async function newLaptop(api, hall, amount = 1000) {
  const kept = await (
    await hall.gate('settings')
  ).post('/admin/reserve', { deviceId: 'laptop', amount });
  const { id, secret } = kept;
  const path = `/admin/reserve/${id}`;
  let sequence = 0;
  let from = 0;

  const game = (changes = {}) => ({
    ...{
      gameType: 'regular',
      bettingAmount: 20,
      cardPaletteNumbers: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    },
    sequence: ++sequence,
    gameId: randomUUID(),
    startedAt: api.clock.now.toISOString(),
    serverSeed: randomBytes(32).toString('hex'),
    termsId: kept.terms.id,
    ...changes,
  });
  const send = (body) => api.as().send('POST', `${path}/games`, { secret, ...body });
  return {
    ...{ ...kept, path, game, send },
    won(changes = {}) {
      const made = game(changes);
      return { ...made, events: playedOut(made, kept.terms).events, isEnded: true };
    },
    deliver: (body) => api.as().post(`${path}/games`, { secret, ...body }),
    async batch(items) {
      const at = api.clock.now.toISOString();
      const typed = items.map((item) => ({ type: 'game', at, ...item }));
      const answer = await api.as().post(`${path}/batch`, { secret, from, items: typed });
      from += items.length;
      return answer;
    },
    renew: (client = hall, termsId?) => client.post(`${path}/renew`, { secret, termsId }),
    state: async () => (await hall.get('/admin/reserve')).find((each) => each.id === id),
  };
}
