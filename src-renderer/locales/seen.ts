export const seen = {
  party: ['A csapat', 'The party'],
  noParty: ['A csapat még nem gyűlt össze.', 'The party has yet to gather.'],
  order: ['Sorrend', 'The order'],
  onTurn: ['Soron', 'On turn'],
  next: ['Utána', 'Next'],
  lastBlow: ['Legutóbb', 'Just now'],
  lastRoll: ['Az utolsó dobás', 'The last roll'],
  toRoll: ['Dobásra vár', 'Yet to roll'],
  notListed: ['és még {count} harcoló', 'and {count} more'],
  picture: ['A KM képe', 'The KM’s picture'],
  away: [
    'Nincs kapcsolat a KM gépével, így amit látsz, elavult lehet. Magától visszajön.',
    'No connection to the KM’s computer, so what you see may be out of date. It comes back by itself.',
  ],
  unknownLink: [
    'Ez a link már nem érvényes. Kérj újat a KM-től.',
    'This link is no longer valid. Ask the KM for a new one.',
  ],
} as const
