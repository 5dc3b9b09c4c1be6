import type { SetupLayout } from '.';
import './classic.css';

export default {
  class: 'setup-classic',
  regions: {
    header: ['brand', 'phone', 'wallet', 'tools', 'layoutSwitch', 'menu'],
    open: ['openGames'],
    kinds: ['kinds'],
    entry: ['entry', 'selectionTools', 'print'],
    grid: ['grid'],
    form: ['bet', 'betSuggestions', 'patternPicker', 'preview', 'voice', 'speed'],
    checkout: ['jackpot', 'summary', 'create'],
  },
} satisfies SetupLayout;
