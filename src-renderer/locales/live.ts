export const live = {
  connecting: ['Kapcsolódás a KM gépéhez…', 'Connecting to the KM’s computer…'],
  away: [
    'Nincs kapcsolat a KM gépével. Magától visszajön; addig nem tehetsz semmit.',
    'No connection to the KM’s computer. It comes back by itself; until then you cannot act.',
  ],
  'unknown-link': [
    'Ez a link már nem érvényes. Olvasd be a QR-kódot a KM gépén.',
    'This link is no longer valid. Scan the QR code on the KM’s computer.',
  ],
  'table-full': ['Túl sok eszköz van az asztalnál. Zárj be egyet.', 'Too many devices are at the table. Close one.'],
  'table-closed': ['A KM bezárta az asztalt.', 'The KM has closed the table.'],
  whoAreYou: ['Kivel játszol?', 'Whom do you play?'],
  waiting: ['Várj a KM-re', 'Wait for the KM'],
  tellCode: [
    'A KM ugyanezt a számot látja, és egy kattintással beenged.',
    'The KM sees the same number, and lets you in with a click.',
  ],
  chooseAgain: ['Másik karaktert választok', 'Choose another character'],
  refused: ['A KM nem engedett be.', 'The KM did not let you in.'],
  newName: ['Az új karakter neve', 'The new character’s name'],
  newCharacter: ['Új karaktert készítek', 'Make a new character'],
} as const
