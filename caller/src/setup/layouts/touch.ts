import type { SetupLayout } from '.';
import './touch.css';

export default {
  class: 'setup-touch',
  regions: {
    header: ['brand', 'phone', 'wallet', 'tools', 'layoutSwitch', 'menu'],
    open: ['openGames'],
    form: [
      'kinds',
      'bet',
      'betSuggestions',
      'voiceButtons',
      'speedButtons',
      'patternPicker',
      'preview',
      'jackpot',
    ],
    grid: ['grid'],
    entry: ['entry', 'selectionTools', 'print'],
    checkout: ['summary', 'create'],
  },
} satisfies SetupLayout;
