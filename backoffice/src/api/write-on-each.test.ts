import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { expect, test } from 'vitest';
import { PartlyDoneError, UnknownOutcomeError } from './write-errors';
import { NOT_THERE, writeOnEach } from './write-on-each';

const down = new NetworkError('');
const lost = new UnknownOutcomeError(down, true);
const taken = new ApiError(400, { message: 'Taken' });

/** Each call is one sending of the same form, with the failure that each deployment gives. */
function newForm() {
  const outcomes = new Map();
  return async (failures) => {
    const sent = [];
    const write = async (deployment) => {
      sent.push(deployment);
      if (failures[deployment] === NOT_THERE) return NOT_THERE;
      if (failures[deployment]) throw failures[deployment];
    };
    return { sent, error: await writeOnEach(['1', '2'], write, outcomes).catch((error) => error) };
  };
}

test('one that is down holds up neither the other nor the rest, which alone is sent again', async () => {
  const send = newForm();
  const { error } = await send({ 1: down });
  expect(error).toBeInstanceOf(PartlyDoneError);
  expect(Object.fromEntries(error.outcomes)).toEqual({ 1: { error: down }, 2: 'done' });
  expect(await send({})).toEqual({ sent: ['1'], error: undefined });
});

test('the form may be edited only while nothing can have been done', async () => {
  expect(await newForm()({ 1: taken })).toEqual({ sent: ['1'], error: taken });
  expect((await newForm()({ 1: down, 2: down })).error).toBe(down);
  for (const failures of [{ 2: taken }, { 1: lost, 2: taken }, { 1: lost, 2: lost }])
    expect((await newForm()(failures)).error).toBeInstanceOf(PartlyDoneError);
});

test('a deployment with no such record is not reported as done', async () => {
  expect((await newForm()({ 1: down, 2: NOT_THERE })).error).toBe(down);
  expect((await newForm()({ 2: NOT_THERE })).error).toBeUndefined();
});

test('a lost answer stays unknown through an expired sign-in', async () => {
  const send = newForm();
  expect((await send({ 1: lost, 2: lost })).error.repeatsByItself).toBe(true);
  const { error } = await send({ 1: new ApiError(401, { message: 'Expired' }), 2: taken });
  expect(error.outcomes.get('1').error).toBeInstanceOf(UnknownOutcomeError);
  expect(error.repeatsByItself).toBe(false);
});

test('the rest is not offered where it could count twice', async () => {
  const { error } = await newForm()({ 2: new UnknownOutcomeError(down, false) });
  expect(error.isRepeatable).toBe(false);
});
