import { refusal } from '@bingo-hall/shared/refusals';
import { readRoomCode } from '@bingo-hall/shared/room';
import type { Deployment } from '@bingo-hall/shared/sites';
import { Notices } from '../../db/notices';
import type { Db } from '../../db/tables';
import type { Rooms, RoomVisit } from '../../domain/context/context';
import { findHallByCode, getRoom } from '../../domain/rooms/rooms';
import { EventStream } from '../../plumbing/http/event-stream';
import { networkOf } from '../../plumbing/http/network-address';
import { Refused } from '../../plumbing/http/refused';
import { Audience, type ReadRoom } from './audience';
import { Guesses } from './guesses';
import { readView } from './read-view';

/** For one hall, in one process. */
export const MAX_VIEWERS = 1000;

/** The rooms of one deployment that are being watched through this process. */
export class LiveRooms implements Rooms {
  readonly deployment: Deployment;
  readonly #db: Db;
  readonly #clock: () => Date;
  readonly #notices: Notices;
  readonly #guesses = new Guesses();
  readonly #audiences = new Map<string, Audience>();
  #isClosed = false;

  constructor(deployment: Deployment, db: Db, clock: () => Date) {
    this.deployment = deployment;
    this.#db = db;
    this.#clock = clock;
    this.#notices = new Notices(db, 'rooms');
  }

  /** Has a hall's viewers told of whatever has changed. Nothing waits for it, and it cannot fail. */
  announce(hallId: string): void {
    this.#audiences.get(hallId)?.refresh();
    this.#notices.send(hallId).catch(() => undefined);
  }

  async findHall({ params, address, setHeader }: RoomVisit): Promise<string> {
    const code = readRoomCode(params.code);
    if (!code) throw new Refused(refusal('roomNotFound'), 404);
    const network = networkOf(address);
    const waitMs = this.#guesses.begin(network, code);
    if (waitMs !== undefined) {
      setHeader('Retry-After', String(Math.ceil(waitMs / 1000)));
      throw new Refused(refusal('tooManyAttempts', Math.ceil(waitMs / 60_000)), 429);
    }
    const hallId = await findHallByCode(this.#db, code);
    if (!hallId) throw new Refused(refusal('roomNotFound'), 404);
    this.#guesses.noteRight(network, code);
    return hallId;
  }

  async watch(visit: RoomVisit): Promise<EventStream> {
    const hallId = await this.findHall(visit);
    if (this.#isFull(hallId)) throw new Refused(refusal('roomFull', MAX_VIEWERS), 429);
    return new EventStream((reader) => {
      if (this.#isClosed || this.#isFull(hallId)) reader.close();
      else this.#audienceOf(hallId).add(reader, readRoomCode(visit.params.code) ?? '');
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#notices.close();
    for (const audience of this.#audiences.values()) audience.close();
  }

  #isFull(hallId: string): boolean {
    return (this.#audiences.get(hallId)?.size ?? 0) >= MAX_VIEWERS;
  }

  #audienceOf(hallId: string): Audience {
    // A server that nobody watches holds no connection for this.
    this.#notices.listen({
      onNotice: (changedId) => this.#audiences.get(changedId)?.refresh(),
      onListening: () => this.#audiences.forEach((audience) => audience.refresh()),
    });
    const read: ReadRoom = async () => {
      const room = await getRoom(this.#db, hallId);
      const { code } = room;
      return {
        code,
        view: code ? await readView(this.#db, hallId, room, this.#clock()) : undefined,
      };
    };
    const audience =
      this.#audiences.get(hallId) ?? new Audience(read, () => this.#audiences.delete(hallId));
    this.#audiences.set(hallId, audience);
    return audience;
  }
}
