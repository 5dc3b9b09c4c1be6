import type { SetupLayout } from '.';
import './wall.css';

export default {
  class: 'setup-wall',
  regions: {
    open: ['openGames'],
    banner: ['preview', 'summary', 'brand', 'phone', 'jackpot', 'create'],
    grid: ['grid'],
    form: ['entry', 'selectionTools', 'bet', 'betSuggestions', 'patternPicker', 'voice', 'speed'],
    header: ['kinds', 'wallet', 'print', 'tools', 'layoutSwitch', 'menu'],
  },
} satisfies SetupLayout;
