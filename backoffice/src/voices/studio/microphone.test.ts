import { afterEach, expect, it, vi } from 'vitest';
import { openMicrophone } from './microphone';

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['NotAllowedError', 'refused'],
  ['NotFoundError', 'absent'],
  ['NotReadableError', 'busy'],
])('a microphone that fails with %s is %s', async (name, fault) => {
  const getUserMedia = () => Promise.reject(new DOMException('', name));
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } });
  expect(await openMicrophone()).toBe(fault);
});
