// Setup's reads share one request, whose answer holds only what has changed since the last.
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { api } from '../session/session';

type Setup = Required<AnswerOf<'setup'>>;

/** Some reads look at the browser's store first, which takes a moment. */
const GATHER_MS = 40;

/** A stamp follows from the contents, so what is known of one hall cannot pass for another's. */
let known: Setup | undefined;
let gathering: Promise<Setup> | undefined;

async function ask(): Promise<Setup> {
  await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
  // A read that comes from now on needs a newer answer than this one may be.
  gathering = undefined;
  const before = known;
  const changes = await api().call('setup', { query: { have: before?.stamp } });
  return (known = { ...before, ...changes } as Setup);
}

/** Undefined on a backend that has to be asked for each part by itself. */
export async function fetchSetup(): Promise<Setup | undefined> {
  return (await api().supports('setup')) ? (gathering ??= ask()) : undefined;
}
