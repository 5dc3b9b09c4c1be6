import type { SetupLayout } from '.';
import './steps.css';

export default {
  class: 'setup-steps',
  regions: {
    header: ['brand', 'phone', 'wallet', 'tools', 'layoutSwitch', 'menu'],
    open: ['openGames'],
    game: ['gameStep', 'kinds', 'patternTiles'],
    cards: ['cardsStep', 'entry', 'selectionTools', 'grid'],
    checkout: [
      'startStep',
      'bet',
      'preview',
      'betSuggestions',
      'voice',
      'speed',
      'jackpot',
      'summary',
      'print',
      'launch',
    ],
  },
} satisfies SetupLayout;
