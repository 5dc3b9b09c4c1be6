import type { ComponentType } from 'preact';
import { Board } from '../../game-view/Board';
import { Countdown, CurrentBall, RecentBalls, TotalCalls } from '../../game-view/Calls';
import { Prize } from '../../game-view/Prize';
import { WinCondition } from '../../game-view/WinCondition';
import { Phone } from '../../ui/Brand';
import { CheckForm } from '../check/CheckForm';
import { EndButton, LayoutSwitch, PlayButton, ShuffleButton, Tools, Volume } from './Controls';
import { Notices } from './Notices';

export const LIVE_PARTS = {
  ball: CurrentBall,
  lastSix: () => <RecentBalls count={6} />,
  lastFive: () => <RecentBalls count={5} />,
  totalCalls: TotalCalls,
  countdown: Countdown,
  board: Board,
  winCondition: WinCondition,
  prize: Prize,
  notices: Notices,
  phone: Phone,
  play: PlayButton,
  check: () => <CheckForm />,
  shuffle: ShuffleButton,
  end: EndButton,
  volume: Volume,
  tools: Tools,
  layoutSwitch: LayoutSwitch,
} satisfies Record<string, ComponentType>;

export type LivePart = keyof typeof LIVE_PARTS;
