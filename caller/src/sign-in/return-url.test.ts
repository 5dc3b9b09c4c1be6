import { expect, test } from 'vitest';
import { returnUrl } from './return-url';

const site = 'http://hall.test';

test.each([`${site}/reports`, `${site}/reports/daily?range=week`, `${site}/multiplierStats`])(
  'signing in leads back to %s',
  (referrer) => expect(returnUrl(`${site}/login`, referrer)).toBe(referrer),
);

test.each([
  ['/login', ''],
  ['/login', `${site}/admin`],
  ['/login', `${site}.other.test/reports`],
  ['/dashboard', `${site}/reports`],
])('a page opened at %s from "%s" leads to setup', (path, referrer) => {
  expect(returnUrl(site + path, referrer)).toBeUndefined();
});
