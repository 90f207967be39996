// All that a rubric's file may import.
export * from '../checks';
export { battleshipRubric } from './battleship';
export { pongRubric, type PongSettings } from './pong';
