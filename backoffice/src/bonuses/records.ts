import type { BonusOnWire, PresetOnWire } from '@bingo-hall/shared/contract';
import type { Located } from '../providers/records';

export type BonusRecord = Located<BonusOnWire>;
export type PresetRecord = Located<PresetOnWire>;
