import type { ComponentType } from 'preact';
import { PatternTiles } from '../../preference-fields/PatternTiles';
import {
  SpeedButtons,
  SpeedDropdown,
  VoiceButtons,
  VoiceDropdown,
} from '../../preference-fields/SoundFields';
import { Brand, Phone } from '../../ui/Brand';
import { StatusBar } from '../status/StatusBar';
import { BetBox, BetSuggestions } from './Bet';
import { CardEntry, Keypad, SelectionTools } from './CardEntry';
import { CardGrid } from './CardGrid';
import { ChosenCards } from './ChosenCards';
import { CreateButton, PrintButton } from './Create';
import { JackpotPanel } from './JackpotPanel';
import { KindTabs } from './KindTabs';
import { LayoutSwitch, Menu, MobileNotice, Step, Tools } from './Menu';
import { PatternPicker, PatternPreview } from './Patterns';
import { Summary, Wallet } from './Summary';

export const SETUP_PARTS = {
  brand: Brand,
  phone: Phone,
  wallet: Wallet,
  menu: () => <Menu />,
  sideMenu: () => <Menu isSideMenu />,
  tools: Tools,
  layoutSwitch: LayoutSwitch,
  openGames: StatusBar,
  kinds: KindTabs,
  jackpot: JackpotPanel,
  bet: BetBox,
  betSuggestions: BetSuggestions,
  patternPicker: PatternPicker,
  patternTiles: PatternTiles,
  preview: PatternPreview,
  voice: VoiceDropdown,
  voiceButtons: VoiceButtons,
  speed: SpeedDropdown,
  speedButtons: SpeedButtons,
  entry: () => <CardEntry />,
  keypad: Keypad,
  selectionTools: SelectionTools,
  grid: CardGrid,
  chosen: ChosenCards,
  summary: Summary,
  print: PrintButton,
  create: () => <CreateButton label="create" />,
  launch: () => <CreateButton label="launch" />,
  start: () => <CreateButton label="start" />,
  startGame: () => <CreateButton label="startGame" />,
  gameStep: () => <Step number={1} name="game" />,
  cardsStep: () => <Step number={2} name="cards" />,
  startStep: () => <Step number={3} name="start" />,
  mobileNotice: MobileNotice,
} satisfies Record<string, ComponentType>;

export type SetupPart = keyof typeof SETUP_PARTS;
