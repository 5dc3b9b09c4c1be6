import type { MultiplierLayout } from '.';
import './plain.css';

export default {
  class: 'multiplier-plain light',
  regions: {
    header: ['brand', 'phone', 'wallet', 'tools', 'layoutSwitch', 'menu'],
    open: ['openGames'],
    kinds: ['kinds'],
    form: ['bet', 'patternPicker', 'voice', 'speed', 'preview'],
    entry: ['entry', 'selectionTools'],
    grid: ['grid'],
    bets: ['betList', 'summary', 'startGame'],
  },
} satisfies MultiplierLayout;
