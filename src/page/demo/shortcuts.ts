/** The demo's keys. No game uses any of them. */
export const SHORTCUTS = { back: ',', step: '.', pause: '/', slower: '[', faster: ']' };
