import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createClient } from '@bingo-hall/shared/client';
import { API_PATHS, type Deployment, type SiteProfile } from '@bingo-hall/shared/sites';

export const CLI = fileURLToPath(new URL('../../mock-server/dist/cli/main.js', import.meta.url));
export const SUPER_PASSWORD = 'super-secret';
export const PASSWORD = 'hall-secret';
export const PASSCODE = 'owner-secret';

const isInTest = Boolean(process.env.VITEST ?? process.env.TEST_WORKER_INDEX);
const CHEAP_HASHES = fileURLToPath(new URL('cheap-hashes.cjs', import.meta.url));

/** The built server, as `npm start` runs it, on a free port and a data folder of its own. */
export class ServerProcess {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'bingo-test-'));
  cli = CLI;
  hasCheapHashes = isInTest;
  url = '';
  output = '';
  private child: ChildProcess | undefined;
  private halls = 0;
  private readonly env: NodeJS.ProcessEnv;

  constructor(env: NodeJS.ProcessEnv = {}, siteProfiles?: SiteProfile[]) {
    this.env = {
      BINGO_SUPER_PASSWORD: SUPER_PASSWORD,
      BINGO_DATA_DIR: this.dataDir,
      BINGO_KEEP_BACKUPS: '0',
      ...env,
    };
    if (siteProfiles) {
      writeFileSync(join(this.dataDir, 'site-profiles.json'), JSON.stringify(siteProfiles));
    }
  }

  private spawn(args: string[], defaults: NodeJS.ProcessEnv) {
    const flags = this.hasCheapHashes ? ['--require', CHEAP_HASHES] : [];
    const env = { PATH: process.env.PATH, ...defaults, ...this.env };
    return spawn(process.execPath, [...flags, this.cli, ...args], { env });
  }

  /** After a stop it comes back on the same port. */
  async start(...args: string[]) {
    const PORT = this.url ? new URL(this.url).port : '0';
    const child = (this.child = this.spawn(args, { TZ: 'Pacific/Auckland', PORT }));
    this.output = '';
    this.url = await new Promise<string>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        this.output += chunk.toString();
        const url = /running at (\S+)\n/.exec(this.output)?.[1];
        if (url) resolve(url);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('close', (code) => reject(new Error(`Exit ${code}: ${this.output}`)));
    });
    return this;
  }

  get pid() {
    return this.child?.pid;
  }

  /** Asks it to stop, and gives its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const { child } = this;
    child.kill(signal);
    const [code] = await once(child, 'close');
    return code;
  }

  /** Runs a command, such as `audit`, with this server's settings. */
  async run(...args: string[]) {
    const child = this.spawn(args, { PORT: '0' });
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status, stdout, stderr };
  }

  /** As a power cut would. */
  async kill() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'close');
    this.child = undefined;
  }

  async dispose() {
    await this.kill();
    for (const folder of [this.dataDir, `${this.dataDir}-demo`])
      rmSync(folder, { recursive: true, force: true });
  }

  async signIn(username: string, password: string, deployment: Deployment = '1') {
    const config = { apiUrls: { [deployment]: this.url + API_PATHS[deployment] } };
    const clientWith = (token?: string) =>
      createClient({ config, deployment, fetch, token: () => token });
    const session = await clientWith().call('login', { body: { username, password } });
    return { ...session, api: clientWith(session.token) };
  }

  async newHall({ wallet = 10_000, deployment = '1' as Deployment, name = '' } = {}) {
    const username = name || `hall-${++this.halls}`;
    const { api } = await this.signIn('super', SUPER_PASSWORD, deployment);
    const body = { username, password: PASSWORD, ownerPasscode: PASSCODE, initialWallet: wallet };
    await api.call('register', { body });
    return this.signIn(username, PASSWORD, deployment);
  }
}

export type TestHall = Awaited<ReturnType<ServerProcess['newHall']>>;
