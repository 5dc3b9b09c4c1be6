import type { SetupLayout } from '.';
import './side-menu.css';

export default {
  class: 'setup-side-menu light',
  regions: {
    side: ['brand', 'wallet', 'sideMenu', 'phone', 'tools', 'layoutSwitch'],
    open: ['openGames'],
    kinds: ['kinds'],
    form: ['bet', 'patternPicker', 'voice', 'speed', 'betSuggestions', 'preview'],
    entry: ['entry', 'selectionTools', 'print'],
    grid: ['grid'],
    checkout: ['jackpot', 'summary', 'create'],
  },
} satisfies SetupLayout;
