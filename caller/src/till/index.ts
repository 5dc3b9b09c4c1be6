// One chunk, which only a hall with cashiers or shifts loads.
import './till.css';

export { TillButton } from './TillButton';
export { TillDialog } from './TillDialog';
