/** A clip travels as base64. */
export function clipBytes(audio: string): ArrayBuffer {
  return Uint8Array.from(atob(audio), (byte) => byte.charCodeAt(0)).buffer;
}
