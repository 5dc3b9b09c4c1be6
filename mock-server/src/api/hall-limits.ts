import { setImmediate as nextTurn } from 'node:timers/promises';
import { belongsToHall } from '@bingo-hall/shared/access';
import type { EndpointName } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import { MEGABYTE } from '@bingo-hall/shared/voices';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { networkOf } from '../plumbing/http/network-address';
import { Refused } from '../plumbing/http/refused';
import type { Turns } from '../plumbing/http/turns';
import { FairShare, LONGEST_TURN_MS } from '../plumbing/queues/fair-share';
import { Queues } from '../plumbing/queues/queues';
import { RequestRate } from '../plumbing/queues/request-rate';
import type { Session } from './choose-hall';
import { DEFAULT_STORAGE_MEGABYTES } from './limit-defaults';
import { needsRoom } from './needs-room';

export interface LimitOptions {
  /** With 0, which is the default, no request is counted and none waits for another. */
  readonly requestsASecond?: number;
  readonly storageMegabytes?: number;
}

/** A game's record must always arrive, and sign-in has a limit of its own. */
const BEYOND_THE_RATE: readonly EndpointName[] = [
  'postEvents',
  'isWinner',
  'endGame',
  'deliverGame',
  'deliverBatch',
  'login',
];
/** More than the whole record of a real game. */
const LARGE_BODY_BYTES = 32 * 1024;
const LONGEST_LIST_TURN_MS = 5000;

const NO_TURNS: Turns = {
  run: (work) => work(),
  step: (work) => nextTurn().then(work),
  beginList: () => Promise.resolve(() => undefined),
};

function isLarge({ headers }: FastifyRequest): boolean {
  return 'transfer-encoding' in headers || Number(headers['content-length']) > LARGE_BODY_BYTES;
}

/** Keeps one hall from stalling or filling the server for the others. */
export class HallLimits {
  readonly #rate: RequestRate | undefined;
  readonly #storageMegabytes: number;
  readonly #share = new FairShare();
  readonly #lookUps = new Queues();
  readonly #uploads = new Queues();
  readonly #lists = new Queues();

  constructor({ requestsASecond, storageMegabytes = DEFAULT_STORAGE_MEGABYTES }: LimitOptions) {
    this.#rate = requestsASecond ? new RequestRate(requestsASecond) : undefined;
    this.#storageMegabytes = storageMegabytes;
  }

  get storageBytes(): number {
    return this.#storageMegabytes * MEGABYTE;
  }

  /** A burst under one token would otherwise take every connection before its hall was known. */
  lookUp<Result>({ headers }: FastifyRequest, find: () => Promise<Result>): Promise<Result> {
    const { authorization } = headers;
    if (!this.#rate || authorization === undefined) return find();
    return this.#lookUps.run(authorization, find, LONGEST_TURN_MS);
  }

  /**
   * Call it before the body is read. Requests with no token queue by address. Resellers and the
   * super-admin do not queue.
   */
  async admit(
    name: EndpointName,
    session: Session | undefined,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<Turns> {
    if (session && !belongsToHall(session.actor.role)) return NO_TURNS;
    if (session) this.#refuseBeyondLimits(name, session, reply);
    if (!this.#rate) return NO_TURNS;

    if (session) this.#share.noteActive(session.hallId);
    const sender = session?.hallId ?? networkOf(request.ip);
    if (isLarge(request)) {
      // Those that wait are not read, and so take no memory.
      const closed = new Promise((resolve) => reply.raw.once('close', resolve));
      const leave = await this.#uploads.enter(sender);
      if (request.socket.destroyed) leave();
      else void closed.then(leave);
      await this.#share.rest(sender, name);
    }
    return {
      run: (work) => this.#share.run(sender, name, work),
      step: (work) => this.#share.step(sender, name, work),
      beginList: () => this.#lists.enter(sender, LONGEST_LIST_TURN_MS),
    };
  }

  #refuseBeyondLimits(
    name: EndpointName,
    { hallId, storedBytes }: Session,
    reply: FastifyReply,
  ): void {
    if (this.#rate && !BEYOND_THE_RATE.includes(name) && !this.#rate.take(hallId)) {
      reply.header('Retry-After', 1);
      throw new Refused(refusal('tooFast'), 429);
    }
    if (needsRoom(name) && storedBytes >= this.storageBytes) {
      throw new Refused(refusal('storageFull', this.#storageMegabytes));
    }
  }
}
