import { describe, expect, it } from 'vitest';
import { listPath, signInAsSuper } from '../support/network';
import { expectRefusal, presetBody } from '../support/office';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();

async function hallWithPreset(changes = {}) {
  const hall = await api.newHall();
  const owner = await hall.gate('bonuses');
  const { id } = await owner.post('/bonus/preset', presetBody(changes));
  return { hall, owner, path: `/bonus/preset/${id}` };
}

describe("a preset's switch", () => {
  it('sets the state that is asked for, however often, and flips when none is', async () => {
    const { owner, path } = await hallWithPreset();
    const on = { isActive: true };
    const off = { isActive: false };
    const states = [];
    for (const body of [on, on, off, off, undefined, {}, 'null'])
      states.push((await owner.put(`${path}/toggle`, body)).isActive);
    expect(states).toEqual([true, true, false, false, true, false, true]);
  });

  it('refuses a state that is not true or false', async () => {
    const { owner, path } = await hallWithPreset();
    const send = () => owner.send('PUT', `${path}/toggle`, { isActive: 'on' });
    await expectRefusal(api, send, /^isActive: /);
  });
});

describe('deleting a preset', () => {
  it('stops its bonus, keeps what it paid, and counts once for a key', async () => {
    const { hall, owner, path } = await hallWithPreset({ isActive: true });
    await hall.start();
    const remove = (headers?) => owner.send('DELETE', path, undefined, headers);
    const key = { 'idempotency-key': 'k' };
    const statuses = [await remove(key), await remove(key), await remove()].map((a) => a.status);

    expect(statuses).toEqual([200, 200, 404]);
    expect((await hall.start()).totalBonusAmount).toBe(0);
    expect(await owner.get('/bonus/bonus-games')).toMatchObject([
      { appliedBonuses: [{ name: 'Test preset', bonusAmount: 5 }] },
    ]);
    const log = listPath('/admin/audit-log', { filter: { action: 'delete-preset' } });
    expect(await (await signInAsSuper(api)).get(log)).toMatchObject([
      { details: { name: 'Test preset' } },
    ]);
  });

  it('that is global is for the super-admin alone, and takes it from every hall', async () => {
    const admin = await signInAsSuper(api);
    const hall = await api.newHall();
    const owner = await hall.gate('bonuses');
    const { id } = await admin.post('/bonus/preset', presetBody({ isGlobalPreset: true }));
    const path = `/bonus/preset/${id}`;
    await owner.put(`${path}/toggle`);
    await expectRefusal(api, () => owner.send('DELETE', path), /./, 403);

    const [switched, deleted] = await Promise.all([
      owner.send('PUT', `${path}/toggle`, { isActive: true }),
      admin.send('DELETE', path),
    ]);
    expect([switched.status, deleted.status]).toEqual([expect.toBeOneOf([200, 404]), 200]);
    expect(await owner.get('/bonus/presets')).toEqual([]);
  });
});
