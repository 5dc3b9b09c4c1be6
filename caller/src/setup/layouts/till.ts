import type { SetupLayout } from '.';
import './till.css';

export default {
  class: 'setup-till light',
  regions: {
    header: ['brand', 'phone', 'wallet', 'tools', 'layoutSwitch', 'menu'],
    open: ['openGames'],
    kinds: ['kinds'],
    pad: ['entry', 'keypad', 'selectionTools', 'bet', 'betSuggestions'],
    grid: ['grid'],
    form: ['patternPicker', 'voice', 'speed', 'preview'],
    receipt: ['jackpot', 'chosen', 'summary', 'print', 'create'],
  },
} satisfies SetupLayout;
