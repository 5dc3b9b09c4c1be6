// Makes every clip under caller/public. Needs espeak-ng, sox and ffmpeg.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ALL_BALLS, ballLabel } from '@bingo-hall/shared/cards';
import {
  ANNOUNCEMENTS,
  clipPath,
  EFFECTS,
  SHUFFLE_SECONDS,
  VOICES,
  type Effect,
} from '../src/audio/clip-names';
import { SPEAKERS } from './speech';

const PUBLIC_DIR = fileURLToPath(new URL('../public', import.meta.url));
const TARGET_LUFS = -20;
// Shorter means an unknown phoneme, which gives a silent stub; longer crowds the fastest call speed.
const SPEECH_SECONDS = { min: 0.6, max: 2.6 };

const scratch = mkdtempSync(join(tmpdir(), 'bingo-sounds-'));
const raw = join(scratch, 'raw.wav');
const wav = join(scratch, 'clip.wav');

const words = (text: string): string[] => text.split(' ');
const note = (name: string, seconds: number, wave: string): string =>
  `synth ${seconds} ${wave} ${name} fade q 0.005 ${seconds} ${seconds * 0.7} vol 0.5`;

/** sox effect chains, played one after another. */
const EFFECT_CHAINS: Record<Effect, string[]> = {
  win: [
    ...['C5', 'E5', 'G5'].map((name) => note(name, 0.13, 'triangle')),
    note('C6', 0.26, 'triangle'),
    note('G5', 0.13, 'triangle'),
    note('C6', 0.7, 'triangle'),
  ],
  lose: [note('G3', 0.25, 'sawtooth'), note('C3', 0.5, 'sawtooth')].map((n) => `${n} lowpass 1400`),
  shuffle: [
    `synth ${SHUFFLE_SECONDS} pinknoise bandpass 1900 1.2q tremolo 13 95 tremolo 7.3 80 tremolo 1.1 35 ` +
      `fade t 0.3 ${SHUFFLE_SECONDS} 1.2`,
  ],
};

function loudnessLufs(): number {
  const args = ['-nostats', '-i', wav, ...words('-af ebur128 -f null -')];
  const { stderr } = spawnSync('ffmpeg', args, { encoding: 'utf8' });
  const lufs = /Integrated loudness:\s+I:\s+(\S+) LUFS/.exec(stderr)?.[1];
  if (!lufs) throw new Error(`ffmpeg could not measure a clip:\n${stderr}`);
  return Number(lufs);
}

function encode(path: string): void {
  const file = join(PUBLIC_DIR, path);
  mkdirSync(dirname(file), { recursive: true });
  const level = `volume=${(TARGET_LUFS - loudnessLufs()).toFixed(1)}dB`;
  const format = words('-ac 1 -c:a aac -aac_coder fast -b:a 48k -bitexact');
  execFileSync('ffmpeg', [...words('-y -v error -i'), wav, '-af', level, ...format, file]);
}

function speak(espeakVoice: string, text: string, path: string): void {
  execFileSync('espeak-ng', ['-v', espeakVoice, ...words('-s 140 -a 70 -w'), raw, text]);
  const trim = 'silence 1 0.005 0.2% reverse';
  execFileSync('sox', ['-R', raw, wav, ...words(`${trim} ${trim}`)]);
  const seconds = Number(execFileSync('sox', ['--i', '-D', wav], { encoding: 'utf8' }));
  if (!(seconds >= SPEECH_SECONDS.min && seconds <= SPEECH_SECONDS.max)) {
    throw new Error(`${path} ("${text}") came out ${seconds} s long`);
  }
  encode(path);
}

try {
  for (const effect of EFFECTS) {
    const chains = words(EFFECT_CHAINS[effect].join(' : '));
    execFileSync('sox', [...words('-R -n -r 22050 -c 1 -b 16'), wav, ...chains]);
    encode(clipPath('effects', effect));
  }
  for (const voice of VOICES) {
    const { espeakVoice, call, announcements } = SPEAKERS[voice];
    for (const ball of ALL_BALLS) speak(espeakVoice, call(ball), clipPath(voice, ballLabel(ball)));
    for (const name of ANNOUNCEMENTS) {
      speak(espeakVoice, announcements[name], clipPath(voice, name));
    }
    console.log(`Made the ${voice} voice`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
