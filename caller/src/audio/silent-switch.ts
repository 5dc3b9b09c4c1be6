declare global {
  interface Navigator {
    /** Only Safari has it. */
    readonly audioSession?: { type: string };
  }
}

/**
 * An iPhone's silent switch mutes a page's sound, unless the page calls it playback. Such a page
 * cannot record, which is why the back office, with its studio, does not do this.
 */
export function ignoreSilentSwitch(): void {
  if (navigator.audioSession) navigator.audioSession.type = 'playback';
}
