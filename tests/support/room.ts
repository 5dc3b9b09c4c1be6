import { get, type ClientRequest } from 'node:http';
import { applyChange } from '@bingo-hall/shared/room';

/** A viewer of a room's stream, in plain HTTP. It keeps every message as it came. */
export class Viewer {
  readonly messages: string[] = [];
  readonly opened: Promise<{ status: number; headers: object; body?: object }>;
  /** All that the server has sent, headers and framing too. */
  bytes = () => 0;
  view;
  isClosed = false;
  onMessage = () => undefined;
  private request: ClientRequest;

  constructor(url: string, headers = {}) {
    this.opened = new Promise((resolve, reject) => {
      this.request = get(url, { agent: false, headers }, (response) => {
        const { statusCode: status, socket } = response;
        let unread = '';
        this.bytes = () => socket.bytesRead;
        response.setEncoding('utf8').on('data', (chunk) => {
          const events = (unread + chunk).split('\n\n');
          unread = events.pop();
          for (const event of events) this.read(event.replace(/^data: /, ''));
          if (this.view) resolve({ status, headers: response.headers });
        });
        response.on('error', () => undefined);
        response.on('close', () => {
          this.isClosed = true;
          resolve({ status, headers: response.headers, body: unread && JSON.parse(unread) });
        });
      }).on('error', reject);
    });
  }

  private read(message: string) {
    this.messages.push(message);
    this.view = applyChange(this.view, JSON.parse(message));
    this.onMessage();
  }

  close() {
    this.request.destroy();
  }
}

export function callEvent(game: { calledNumbers: string[] }, calls: number) {
  const at = new Date().toISOString();
  return { type: 'called' as const, ball: game.calledNumbers[calls - 1], calls, at };
}

/** What a cashier's browser reports of a sale. */
export function saleReport(cards: number[], changes = {}) {
  const patterns = [{ name: 'corners', boards: [17825809], needed: 1 }];
  return {
    ...{ source: 'till', language: 'am' as const, voice: { builtIn: 'female' as const } },
    sale: {
      ...{ kind: 'regular' as const, cards, betsBirr: [20], patterns, clientSeed: '' },
      prize: cards.length * 1600,
    },
    ...changes,
  };
}
