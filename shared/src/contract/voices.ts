import { z } from 'zod';
import { DEFAULT_VOICE, OWN_CLIPS, VOICES } from '../voices';
import { done, identified, idParams, oneOf } from './fields';
import { ownName } from './patterns';

const clip = z.object({ name: z.string(), version: z.string(), seconds: z.number() });

const ownVoice = z.object({
  ...identified,
  name: z.string(),
  /** The built-in voice that speaks whatever has no clip. */
  fallback: z.enum(VOICES),
  clips: z.array(clip),
});

const voiceInput = z.object({ name: ownName, fallback: oneOf(VOICES) });

const clipParams = idParams.extend({
  clip: z
    .string()
    .refine((name) => OWN_CLIPS.includes(name), 'must be a ball such as B5, or an announcement'),
});

export const voiceSchemas = {
  voices: { response: z.array(ownVoice) },
  createVoice: {
    body: voiceInput.extend({ fallback: oneOf(VOICES).default(DEFAULT_VOICE) }),
    response: ownVoice,
  },
  updateVoice: { params: idParams, body: voiceInput, response: ownVoice },
  deleteVoice: { params: idParams, response: done },
  getClip: { params: clipParams, response: clip.extend({ audio: z.string() }) },
  saveClip: {
    params: clipParams,
    body: z.object({ audio: z.base64('must be the file in base64') }),
    response: clip,
  },
  deleteClip: { params: clipParams, response: done },
};
