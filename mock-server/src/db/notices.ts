import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Client } from 'pg';
import { newClientOf } from './postgres';
import type { Db } from './tables';

const RECONNECT_MS = 1000;
/** A connection that only listens would not notice by itself that it is dead. */
const CHECK_EVERY_MS = 15_000;

export interface NoticeHandlers {
  readonly onNotice: (text: string) => void;
  /** Listening has begun or begun again, so notices may have been missed. */
  readonly onListening: () => void;
}

/** Tells the other processes on one PostgreSQL. SQLite has only one process, so there it does nothing. */
export class Notices {
  readonly #sender = randomUUID();
  readonly #db: Db;
  readonly #channel: string;
  readonly #newClient: (() => Client) | undefined;
  #stop: (() => void) | undefined;

  constructor(db: Db, channel: string) {
    this.#db = db;
    this.#channel = channel;
    this.#newClient = newClientOf(db);
  }

  async send(text: string): Promise<void> {
    if (!this.#newClient) return;
    await sql`select pg_notify(${this.#channel}, ${this.#sender + text})`.execute(this.#db);
  }

  /** Takes a connection of its own, and keeps one until `close`. A second call does nothing. */
  listen(handlers: NoticeHandlers): void {
    if (!this.#newClient || this.#stop) return;
    const client = this.#newClient();
    let isOver = false;
    const end = (): void => {
      isOver = true;
      clearInterval(check);
      client.end().catch(() => undefined);
    };
    const listenAgain = (): void => {
      if (isOver) return;
      end();
      const timer = setTimeout(() => {
        this.#stop = undefined;
        this.listen(handlers);
      }, RECONNECT_MS);
      this.#stop = () => clearTimeout(timer);
    };
    const check = setInterval(() => void client.query('select').catch(listenAgain), CHECK_EVERY_MS);
    this.#stop = end;

    client.on('error', listenAgain).on('end', listenAgain);
    client.on('notification', ({ payload = '' }) => {
      if (!payload.startsWith(this.#sender)) handlers.onNotice(payload.slice(this.#sender.length));
    });
    client
      .connect()
      .then(() => client.query(`listen ${client.escapeIdentifier(this.#channel)}`))
      .then(handlers.onListening, listenAgain);
  }

  close(): void {
    this.#stop?.();
  }
}
