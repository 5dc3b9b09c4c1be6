import { machineStatus } from '@bingo-hall/mock-server/features/monitoring/machine';
import { expect, it } from 'vitest';
import { fixture } from '../support/data-folders';
import { intercept } from '../support/file-system';
import { startTestApi } from '../support/test-api';

const places = { dataDir: fixture('data') };
const api = await startTestApi({ machine: { places } });

it('a disk that fills is first shown as low, and then fails /ready', async () => {
  let freeMegabytes;
  intercept('statfsSync', () => ({ bsize: 2 ** 20, bavail: freeMegabytes }));
  const look = async (megabytes) => {
    freeMegabytes = megabytes;
    const { status, body } = await api.as(undefined, '').send('GET', '/ready');
    return [machineStatus(places, new Date()).disks[0].isLow, status, body.status];
  };
  expect(await look(600)).toEqual([false, 200, 'ready']);
  expect(await look(400)).toEqual([true, 200, 'ready']);
  expect(await look(1)).toEqual([true, 503, 'full']);
});
