export const lookup = {
  openBook: ['Megnyitás a könyvben', 'Open in the book'],
  enterRolls: ['Enter: próba az asztalnál', 'Enter: a check at the table'],
  enterLinks: ['Enter: kiterjesztések', 'Enter: its extensions'],
  invitation: [
    'Keress névre vagy hatásra: egy szabályra, fortélyra, fegyverre, rövidítésre, vagy arra, hogy „sötétben”. A leírása itt jelenik meg.',
    'Search by name or by effect: a rule, a fortély, a weapon, an abbreviation, or just "in the dark". Its article shows here.',
  ],
  help: ['Súgó', 'Help'],
  guides: ['Útmutatók', 'Guides'],
} as const
