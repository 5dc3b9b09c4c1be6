import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { z } from 'zod';
import { Sliced } from './sliced';
import type { Turns } from './turns';

/**
 * Checks an answer against the contract, and drops what the contract does not name.
 * No answer has a codec, so parsing does what encoding would, five times as fast.
 */
function toJson(schema: z.ZodType, answer: unknown): string {
  return JSON.stringify(schema.parse(answer));
}

interface Frame {
  readonly before: string;
  readonly after: string;
}

async function* listAsJson(
  schema: z.ZodType,
  list: Sliced<unknown>,
  { before, after }: Frame,
  turns: Turns,
): AsyncGenerator<string> {
  const slices = list.slices[Symbol.asyncIterator]();
  const endList = await turns.beginList();
  try {
    // Nothing is sent before the first rows are read, so that an early failure keeps its status.
    let lead = `${before}[`;
    for (;;) {
      const items = await turns.run(async () => {
        const slice = await slices.next();
        return slice.done ? undefined : toJson(schema, slice.value).slice(1, -1);
      });
      if (items === undefined) break;
      if (items !== '') {
        yield lead + items;
        lead = ',';
      }
      await nextTurn();
    }
    yield `${lead === ',' ? '' : lead}]${after}`;
  } finally {
    endList();
  }
}

/** The answer as JSON: a text, or a stream if it holds a sliced list. */
export function writeAnswer(schema: z.ZodType, answer: unknown, turns: Turns): string | Readable {
  const stream = (of: z.ZodType, list: Sliced<unknown>, frame: Frame): Readable =>
    Readable.from(listAsJson(of, list, frame, turns), { objectMode: false });
  if (answer instanceof Sliced) return stream(schema, answer, { before: '', after: '' });

  const fields = Array.isArray(answer) ? [] : Object.entries(answer as Record<string, unknown>);
  const [name, list] = fields.find(([, value]) => value instanceof Sliced) ?? [];
  if (name === undefined) return toJson(schema, answer);

  const checked = schema.parse({ ...(answer as object), [name]: [] }) as object;
  const others = JSON.stringify({ ...checked, [name]: undefined }).slice(1, -1);
  const frame = { before: `{"${name}":`, after: others === '' ? '}' : `,${others}}` };
  return stream((schema as z.ZodObject).shape[name] as z.ZodType, list as Sliced<unknown>, frame);
}
