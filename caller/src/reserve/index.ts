// One chunk, which only a laptop with a reserve, or a phone that delivers its games, loads.
export { DeliverScreen } from './DeliverScreen';
export { openReserve } from './open';
export { ReserveDialog } from './ReserveDialog';
