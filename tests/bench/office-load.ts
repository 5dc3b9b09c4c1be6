import { CallerPage } from '../support/caller-page';
import { freshPage, gzipOnlyUrl, scriptKilobytes, type Figure, type Rig } from './bench';

/** A hall with no games has no chart, so its dashboard is the first screen and nothing more. */
export async function officeLoad(rig: Rig): Promise<Figure[]> {
  const page = await freshPage(rig);
  await new CallerPage(page, await rig.server.newHall()).open(`${gzipOnlyUrl(rig)}/reports`);
  await page.getByRole('region', { name: 'To look at' }).waitFor();
  const value = await scriptKilobytes(page);
  await page.goto(rig.barePageUrl);
  const baseline = { name: 'bare Preact page', value: await scriptKilobytes(page) };
  await page.close();
  return [{ name: 'First back-office screen, gzipped', unit: 'kB', value, limit: 400, baseline }];
}
