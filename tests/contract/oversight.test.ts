import { describe, expect, it } from 'vitest';
import { HALLS, listPath, newReseller, REGISTER, signInAsSuper } from '../support/network';
import { expectRefusal } from '../support/office';
import { PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const admin = await signInAsSuper(api);
const auditLog = (filter) => admin.get(listPath('/admin/audit-log', { filter }));

it("refuses a bare prefix as a hall's name, from a reseller and from the super-admin", async () => {
  const reseller = await newReseller(api);
  for (const [registrar, username] of [
    [reseller, ` ${reseller.prefix.toUpperCase()} `],
    [admin, reseller.prefix],
    [admin, 'Hawassa'],
  ]) {
    const send = () => registrar.send('POST', REGISTER, { username, password: PASSWORD });
    await expectRefusal(api, send, /^username: This is only the prefix/);
  }
});

it('says who blocked a hall', async () => {
  const reseller = await newReseller(api);
  const hall = await reseller.newHall();
  const blockers = [(await reseller.get(HALLS))[0].blockedBy];
  for (const manager of [reseller, admin]) {
    await manager.post(`/admin/${hall.id}/block`);
    blockers.push((await reseller.get(HALLS))[0].blockedBy);
  }
  expect(blockers).toEqual([null, 'reseller', 'super']);
});

describe('the audit log', () => {
  it('is searched by who acted, alone or with the account', async () => {
    const reseller = await newReseller(api);
    const first = await reseller.newHall();
    const second = await reseller.newHall();
    for (const hall of [first, second]) await reseller.post(`/admin/${hall.id}/block`);
    const actor = ` ${reseller.username.toUpperCase()}`;

    expect(await auditLog({ actor })).toMatchObject([{ action: 'block' }, { action: 'block' }]);
    expect(await auditLog({ actor, q: second.username })).toMatchObject([
      { subject: { id: second.id } },
    ]);
    expect(await auditLog({ actor: '%' })).toEqual([]);
  });

  it('gives the old rate beside the new', async () => {
    const hall = await api.newHall();
    await admin.put(`/admin/${hall.id}/commission-rate`, { commissionRate: 0.35 });
    expect(await auditLog({ action: 'change-commission' })).toMatchObject([
      { details: { previousCommissionRate: 0.2, commissionRate: 0.35 } },
    ]);
  });
});

it('answers a repeated save of a deck as saved, though another deck has followed it', async () => {
  const hall = await api.newHall();
  const owner = await hall.gate('settings');
  const cards = await hall.get('/card/getCards');
  const body = { replaces: 'built-in', cards: cards.slice(0, 5) };
  const save = () => owner.send('PUT', '/deck', body, { 'idempotency-key': 'deck' });
  const { deckId } = (await save()).body;
  await owner.put('/deck', { replaces: deckId, cards: cards.slice(0, 6) });

  expect(await save()).toMatchObject({ status: 200, body: { deckId } });
  expect(await hall.get('/card/getCards')).toHaveLength(6);
});
