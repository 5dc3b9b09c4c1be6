import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '@bingo-hall/mock-server/cli/settings';
import { describe, expect, it, onTestFinished } from 'vitest';
import { execIn, FORMATS } from '../support/data-folders';
import { CLI, ServerProcess, SUPER_PASSWORD } from '../support/server-process';

function server(env = {}, profiles?) {
  const process = new ServerProcess(env, profiles);
  onTestFinished(() => process.dispose());
  return process;
}

describe('bingo-hall', () => {
  it('prints passwords once, for both deployments, and keeps the wallet through a power cut', async () => {
    const running = await server({ BINGO_SUPER_PASSWORD: '' }).start();
    const passwordOf = (name) =>
      new RegExp(`username: ${name} +password: (\\S+)`).exec(running.output)[1];
    const hallPassword = passwordOf('hall');
    const superPassword = passwordOf('super');
    expect(running.output).toMatch(/Owner's passcode: \S{14}\n.*Master key: \S{14}\n/);
    expect(
      (await (await running.signIn('super', superPassword, '2')).api.call('stats')).wallet,
    ).toBe(0);

    const { api } = await running.signIn('hall', hallPassword);
    await api.call('startGame', { body: { bettingAmount: 50, cardPaletteNumbers: [1, 2, 3] } });
    await running.kill();
    await running.start();

    expect(running.output).not.toMatch(/password/i);
    expect((await api.call('stats')).wallet).toBe(99_970);
    expect((await (await running.signIn('hall', hallPassword, '2')).api.call('stats')).wallet).toBe(
      100_000,
    );
  });

  it('serves pages fresh, and their files compressed and for good', async () => {
    const { url } = await server({ BINGO_API_KEY: 'page-key' }).start();
    const page = await fetch(`${url}/dashboard?x=1`);
    const html = await page.text();
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(html).toContain('{"apiUrls":{"1":"/api","2":"/v2/api"},"apiKey":"page-key"');

    const script = await fetch(url + /src="([^"]+\.js)"/.exec(html)[1], {
      headers: { 'accept-encoding': 'gzip' },
    });
    expect(script.headers.get('content-encoding')).toBe('gzip');
    expect(script.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');

    for (const path of ['/static/js/gone.js', '/api/nothing', '/package.json']) {
      const missing = await fetch(url + path);
      expect([missing.status, Object.keys(await missing.json())], path).toEqual([404, ['message']]);
    }
  });

  it.each([
    [{ PORT: 'eighty' }, /PORT must be a number/],
    [{ BINGO_SUPER_PASSWORD: 'short' }, /BINGO_SUPER_PASSWORD must have at least 8/],
    [{ BINGO_ALLOWED_ORIGINS: 'hall.example' }, /BINGO_ALLOWED_ORIGINS must be an http/],
    [{ BINGO_DATABASE_URL: 'mysql://hall' }, /BINGO_DATABASE_URL must look like postgres:/],
    [{ BINGO_DATABASE_URL_2: 'postgres://me:12#34@127.0.0.1/bingo' }, /_2 must look.*# as %23/],
    [
      { BINGO_DATABASE_URL: 'postgres://me:a@127.0.0.1:1?b@127.0.0.1/bingo' },
      /must look.*\? as %3F/,
    ],
    [{ BINGO_KEEP_BACKUPS: '-1' }, /BINGO_KEEP_BACKUPS must be a number/],
    [
      { BINGO_DATABASE_URL: 'postgres:///bingo?application_name=x' },
      /must not set application_name/,
    ],
    [{ BINGO_TRUSTED_PROXY: '127.0.0.1, 0.0.0.0/0' }, /BINGO_TRUSTED_PROXY must not trust every/],
    [{ BINGO_TRUSTED_PROXY: '::/0' }, /BINGO_TRUSTED_PROXY must not trust every/],
  ])('refuses the setting %j', (env, message) => {
    expect(() => readSettings(env)).toThrow(message);
  });

  it('stops at a bad setting, and says which', async () => {
    await expect(server({ PORT: 'eighty' }).start()).rejects.toThrow(/^Exit 1: PORT must be/);
  });

  it('names a port that is in use', async () => {
    const { port } = new URL((await server().start()).url);
    const second = server({ PORT: port });
    await expect(second.start()).rejects.toThrow(`Exit 1: Port ${port} is already in use`);
    expect(readdirSync(second.dataDir)).toEqual([]);
  });

  it('names what is wrong in the site profiles, and reads them as Notepad saves them', async () => {
    const running = server({}, [{ match: '', channelUrl: 'javascript:alert(1)' }]);
    await expect(running.start()).rejects.toThrow(
      /site-profiles.json cannot be used[^]*channelUrl/,
    );
    writeFileSync(
      join(running.dataDir, 'site-profiles.json'),
      '\ufeff[\r\n{"match": "", "phone": "ስልክ"}]',
    );
    expect(await (await fetch((await running.start()).url)).text()).toContain('"phone":"ስልክ"');
  });

  it('leaves a database from a newer release untouched', async () => {
    const running = await server().start();
    await running.kill();
    const file = join(running.dataDir, 'deployment-1.sqlite');
    execIn(file, "insert into kysely_migration values ('9999-future', '2099-01-01')");
    const before = readFileSync(file);
    await expect(running.start()).rejects.toThrow('written by a newer release');
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it('explains itself, and refuses a flag that it does not know', () => {
    const run = (flag) => spawnSync(process.execPath, [CLI, flag], { encoding: 'utf8' });
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--lan') });
    expect(run('--lna')).toMatchObject({ status: 1, stderr: expect.stringContaining("'--lna'") });
  });
});

it('rescues a locked-out super-admin beside a running server, and renews the master key', async () => {
  const running = await server({ BINGO_MASTER_KEY: 'the-old-key' }).start();
  const run = (...args) => running.run('reset-password', ...args);
  const before = await running.signIn('super', SUPER_PASSWORD);
  for (let count = 0; count < 10; count++)
    await running.signIn('super', 'not-the-one').catch(() => {});
  await expect(running.signIn('super', SUPER_PASSWORD)).rejects.toThrow('Too many');

  expect(await run('nobody')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no account named 'nobody'"),
  });
  const { stdout } = await run('--master-key');
  const [password, masterKey] = [/password: (\S+)/, /master key: (\S+)/].map(
    (line) => line.exec(stdout)[1],
  );
  await expect(before.api.call('stats')).rejects.toThrow('not signed in');
  await running.signIn('super', password, '2');
  const { api: admin, adminId } = await running.signIn('super', password);
  const change = (key) =>
    admin.call('resetPassword', {
      body: { adminId, newPassword: 'chosen-by-hand', masterKey: key },
    });
  await expect(change('the-old-key')).rejects.toThrow('master key is wrong');
  await change(masterKey);
});

it('sends security headers, and lets a page reach only the hosts of its saved site profile', async () => {
  const running = await server().start();
  const { api: admin } = await running.signIn('super', SUPER_PASSWORD);
  const siteProfiles = [
    { match: '127.0.0.1', phone: '</script>', bonusSiteUrl: 'https://bonus.example/play' },
  ];
  await admin.call('updateNetworkSettings', {
    body: { hostPrefix: 'h', shareRate: 0.175, siteProfiles },
  });

  for (const path of ['/login', '/admin', '/api/current', '/api/nothing']) {
    const { headers } = await fetch(running.url + path);
    expect(headers.get('content-security-policy'), path).toMatch(
      /^default-src 'none'.*frame-ancestors 'none'/,
    );
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*/);
    expect([headers.get('x-content-type-options'), headers.get('referrer-policy')]).toEqual([
      'nosniff',
      'no-referrer',
    ]);
  }
  const page = await fetch(`${running.url}/login`);
  expect(page.headers.get('content-security-policy')).toContain(
    "connect-src 'self' blob: https://bonus.example;",
  );
  expect(await page.text()).toContain('"phone":"\\u003c/script>"');
});

it('reads a path from the folder where `npm run cli` was typed', () => {
  const run = (...args) =>
    spawnSync(`npm run -s --ignore-scripts cli -- ${args.join(' ')}`, {
      ...{ shell: true, encoding: 'utf8' },
      cwd: new URL('../../docs', import.meta.url),
    });
  const backup = `../tests/fixtures/${FORMATS.at(-1)}/backup`;
  expect(run('restore --check', backup).stdout).toContain('The backup is whole');
  expect(run('verify', `${backup}/backup.json`).stderr).toMatch(/^Check failed/);
});
