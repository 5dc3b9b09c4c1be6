import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import which from 'which';

/** Set by `npm run test:postgres`. Tests of PostgreSQL alone are skipped without it. */
export const TEST_POSTGRES_URL = process.env.BINGO_TEST_POSTGRES_URL;
/** A migrated database there. Copying it is several times quicker than migrating another. */
export const TEST_POSTGRES_TEMPLATE = process.env.BINGO_TEST_POSTGRES_TEMPLATE;

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const NOT_INSTALLED = `PostgreSQL is not installed, or its initdb is not on PATH.
  Debian, Ubuntu  sudo apt-get install postgresql
  macOS           brew install postgresql
  Windows         run the installer from postgresql.org, and add its bin folder to PATH`;

/** The path of one of PostgreSQL's own programs. */
export function postgresProgram(name: string) {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const initdb =
    versions
      .sort((a, b) => Number(b) - Number(a))
      .map((version) => join(DEBIAN_FOLDER, version, 'bin', 'initdb'))
      .find(existsSync) ?? which.sync('initdb', { nothrow: true });
  if (!initdb) throw new Error(NOT_INSTALLED);
  return join(dirname(initdb), name);
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** A database on the server at `serverUrl`. It is empty, or a copy of `template`. */
export async function newDatabase(serverUrl: string, template = 'template1') {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(serverUrl, `create database ${name} template ${template}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  const drop = async () => void (await query(serverUrl, `drop database ${name} with (force)`));
  return { name, url: url.href, drop };
}

/** Settings for `new ServerProcess(settings)`. Processes given the same ones share their data. */
export async function newDatabaseSettings(serverUrl: string) {
  return {
    BINGO_DATABASE_URL: (await newDatabase(serverUrl)).url,
    BINGO_DATABASE_URL_2: (await newDatabase(serverUrl)).url,
  };
}

/** A throw-away server on a free loopback port. Unless `isDurable`, it never waits for the disk. */
export async function startPostgres({ isDurable = false } = {}) {
  const [initdb, postgres] = ['initdb', 'postgres'].map(postgresProgram);
  const folder = mkdtempSync(join(tmpdir(), 'bingo-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const port = await freePort();
  const password = randomUUID();
  writeFileSync(join(folder, 'password'), password);
  const setup = '-D data -U bingo --pwfile password -A password -E UTF8 --no-locale --no-sync';
  execFileSync(initdb, setup.split(' '), options);

  const settings = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories='];
  if (!isDurable) settings.push('fsync=off', 'full_page_writes=off', 'max_connections=200');
  let child: ChildProcess;

  async function start() {
    const args = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])];
    child = spawn(postgres, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    await new Promise((resolve, reject) => {
      let log = '';
      child.stderr.on('data', (chunk) => {
        log = log.slice(-2000) + chunk;
        if (log.includes('ready to accept connections')) resolve(undefined);
      });
      child.on('close', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
    });
  }

  /** As a crash would: connections are cut, and `start` recovers from the log. */
  async function stop() {
    if (child.kill('SIGQUIT')) await once(child, 'close');
  }

  await start();
  return {
    url: `postgres://bingo:${password}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    dispose: () => stop().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}
