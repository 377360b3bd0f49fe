export const building = {
  tab: ['A lap része', 'Part of the sheet'],
  kpLeft: ['{kp} KP maradt', '{kp} KP left'],
  waitsForKm: ['A KM jóváhagyására vár.', 'Waits for the KM to accept it.'],
  accepted: ['A KM felvett a csapatba.', 'The KM has accepted you into the party.'],
  turnedDown: ['A KM nem fogadta el ezt a karaktert: {name}.', 'The KM has turned {name} down.'],
  guideRace: [
    'Indulj egy archetípusból, vagy válassz fajt, és építsd fel magad. A faj csak a tulajdonságok határait tolja el.',
    'Start from an archetype, or choose a race and build it yourself. A race only shifts the limits of the attributes.',
  ],
  guideOnlyRace: [
    'Válassz fajt. A faj csak a tulajdonságok határait tolja el.',
    'Choose a race. It only shifts the limits of the attributes.',
  ],
  fromArchetype: ['Indulás archetípusból', 'Start from an archetype'],
  startedFrom: ['{name}: indulás ebből: {archetype}', '{name}: starting from {archetype}'],
  kmSetsNumbers: ['Egyedi fegyver: az értékeit a KM adja meg.', 'A custom weapon: the KM sets its numbers.'],
  tapAgain: ['Koppints újra a felvételhez', 'Tap again to take it'],
  waiting: [
    '{name} új karakter. Fogadd el, ha a játékosa végzett vele.',
    '{name} is a new character. Accept it when its player is done.',
  ],
  review: ['Átnézem', 'Review'],
  turnDown: ['Nem fogadom el', 'Turn down'],
  byPlayer: ['{name} játékosa', '{name}’s player'],
  byFormerPlayer: ['Egy játékos', 'A player'],
} as const
