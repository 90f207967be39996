import type { FaultKind } from './sketchError';

export const FAULT_TITLES: Record<FaultKind, string> = {
  submission: 'No sketch could be read',
  syntax: 'The sketch does not compile',
  type: 'The sketch does not compile',
  crash: 'The sketch crashed',
  runaway: 'The sketch had to be stopped',
  unsupported: 'We could not run this',
};

export function describeFault({ kind, message }: { kind: FaultKind; message: string }): string {
  // A runaway's message already says that it was stopped.
  return kind === 'runaway' ? message : `${FAULT_TITLES[kind]}. ${message}`;
}
