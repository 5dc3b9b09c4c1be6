/** Kills the page's whole browser, which must be a persistent context. */
export async function cutPower(page) {
  // A read waits for the writes before it, which take a few milliseconds.
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open('bingo-hall').onsuccess = ({ target: { result: db } }) =>
      (db.transaction(['events', 'notes']).objectStore('events').count().onsuccess = () => resolve());
  })`);
  const browser = page.context().browser();
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const gone = new Promise((resolve) => browser.once('disconnected', resolve));
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await gone;
}
