export const MEGABYTE = 1024 * 1024;

export const MAX_OWN_VOICES = 5;
export const MAX_CLIP_SECONDS = 15;
/** Holds the longest clip as an uncompressed stereo WAV. */
export const MAX_CLIP_MEGABYTES = 3;
/** For all the clips of a voice, and so for a zip of them, packed or unpacked. */
export const MAX_VOICE_MEGABYTES = 100;
export const MAX_UPLOAD_FILES = 1000;
