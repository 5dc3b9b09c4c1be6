import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { appAt, deploymentOf, parsePageConfig, siteAt, withPageConfig } from '.';

it('uses the second deployment only for the hash of "2"', () => {
  const hashOf = (text) => createHash('sha256').update(text).digest('hex');
  expect([hashOf('2'), hashOf('1'), '2', null].map(deploymentOf)).toEqual(['2', '1', '1', '1']);
});

it.each([
  ['phoenix.example', 'themed', ['hasVersionChoice', 'hasAnnouncement', 'hasConfetti']],
  ['locanl.example', 'themed', ['hasVersionChoice', 'hasConfetti']],
  ['www.pbingo.example', 'plain', ['hasVersionChoice', 'hasAnnouncement', 'hasConfetti']],
  ['power.localhost', 'plain', ['isSignInDisabled', 'hasBonusGames']],
  ['localhost', 'themed', ['hasVersionChoice', 'hasConfetti']],
  ['127.0.0.1', 'themed', ['hasVersionChoice', 'hasConfetti']],
  ['hall.example', 'plain', []],
])('gives %s its profile', (hostname, layout, switchedOn) => {
  const site = siteAt(hostname, []);
  expect(site.signInLayout).toBe(layout);
  expect(Object.keys(site).filter((key) => site[key] === true)).toEqual(switchedOn);
});

it("lays an installation's own profiles over the shipped one", () => {
  const own = [
    { match: '', phone: '1' },
    { match: 'POWER', phone: '2', isSignInDisabled: false },
  ];
  expect(siteAt('power.example', own)).toMatchObject({
    phone: '2',
    isSignInDisabled: false,
    hasBonusGames: true,
  });
  expect(siteAt('localhost', own)).toMatchObject({ phone: '1', signInLayout: 'themed' });
});

it('knows which app owns a path', () => {
  const paths = ['/', '/dashboard/', '/reports', '/reports/games/1', '/reportsx', '/dashboard/x'];
  expect(paths.map(appAt)).toEqual([
    'caller',
    'caller',
    'backoffice',
    'backoffice',
    undefined,
    undefined,
  ]);
});

it('keeps markup in a setting from breaking out of the page', () => {
  const config = { apiUrls: {}, siteProfiles: [{ match: '', phone: "</script><b>$&$'" }] };
  const html = withPageConfig(
    '<script id="bingo-config" type="application/json">{}</script>',
    config,
  );
  const [, json] = /^<script[^>]*>([^<]*)<\/script>$/.exec(html);
  expect(parsePageConfig(json)).toEqual(config);
});
