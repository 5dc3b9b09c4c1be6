import { expect, test, vi } from 'vitest';
import { signIn as englishSignIn } from '../i18n/catalogues/en';

const fetchInTime = vi.fn();
const reload = vi.fn();
vi.stubGlobal('location', { reload });
vi.doMock('../session/session', () => ({ fetchInTime }));
vi.doMock('../i18n/sections/sign-in', () => ({ signInText: () => englishSignIn }));
vi.doMock('../i18n/loading', () => ({ withWords: (code) => code }));
const { isOnLiveScreen } = await import('./toasts');
const { loadChunk } = await import('./chunks');

const open = () => loadChunk('print', () => Promise.reject(new TypeError('Failed to fetch')));

test('a part that cannot be fetched blames the network only when it is down, and reloads only outside a game', async () => {
  fetchInTime.mockResolvedValue({ ok: true });
  await expect(open()).rejects.toThrow('Loading chunk print failed. (error)');

  fetchInTime.mockRejectedValueOnce(new TypeError());
  await expect(open()).rejects.toThrow('This part needs the server');

  isOnLiveScreen.value = true;
  await expect(open()).rejects.toThrow('Loading chunk');
  expect(reload).not.toHaveBeenCalled();

  isOnLiveScreen.value = false;
  await expect(open()).rejects.toThrow('Loading chunk');
  expect(reload).toHaveBeenCalledOnce();
});
