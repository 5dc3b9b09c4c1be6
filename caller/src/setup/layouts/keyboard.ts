import type { SetupLayout } from '.';
import './keyboard.css';

export default {
  class: 'setup-keyboard light',
  regions: {
    header: ['brand', 'phone', 'wallet', 'tools', 'layoutSwitch', 'menu'],
    open: ['openGames'],
    kinds: ['kinds'],
    entry: ['entry', 'selectionTools'],
    chosen: ['chosen'],
    checkout: ['summary', 'start'],
    form: ['bet', 'betSuggestions', 'patternPicker', 'voice', 'speed', 'preview'],
    grid: ['grid'],
    extras: ['jackpot', 'print'],
  },
} satisfies SetupLayout;
