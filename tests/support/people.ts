import { PASSWORD } from './server-process';
import { startBody } from './test-api';

export const PIN = '0412';

let names = 0;

/** Plays under another token, as the test API's hall does under its own. */
function playing(client) {
  return {
    ...client,
    start: (changes = {}) => client.post('/game/start', startBody(changes)),
    claim: (game, card, calls) =>
      client.post(`/game/isWinner/${game.gameId}/${card}`, {
        calledNumbers: game.calledNumbers.slice(0, calls),
      }),
    end: (game) => client.post(`/game/${game.gameId}/end`),
    open: (openingCash) => client.post('/admin/shifts', { openingCash }),
    move: (shift, body) => client.post(`/admin/shifts/${shift.id}/movements`, body),
    close: (shift, countedCash?) => client.post(`/admin/shifts/${shift.id}/close`, { countedCash }),
  };
}

/** A new cashier of the hall, signed in. */
export async function newCashier(api, hall, name = `Cashier ${++names}`) {
  const { id } = await (await hall.gate('settings')).post('/admin/staff', { name, pin: PIN });
  const { token } = await hall.post(`/admin/staff/${id}/sign-in`, { pin: PIN });
  return { ...playing(api.as(token)), id, name };
}

/** A new owner or accountant of these halls, signed in. */
export async function newPerson(api, role, ...halls) {
  const username = `${role}-${++names}`;
  for (const hall of halls) {
    await (
      await hall.gate('settings')
    ).post('/admin/people', { username, password: PASSWORD, role });
  }
  return playing(await api.signIn(username, PASSWORD));
}

export const atTill = playing;

export async function setRules(hall, rules) {
  return (await hall.gate('settings')).put('/admin/hall-rules', rules);
}
