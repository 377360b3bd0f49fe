export const commands = {
  askPlayers: ['Dobjanak a játékosok', 'Ask the players'],
  called: ['A KM dobást kér', 'The KM calls for a roll'],
  calledFor: ['A KM dobást kér: {what}', 'The KM calls for a roll: {what}'],
  kmSaysHit: ['A KM mondja meg, talált-e.', 'The KM says whether it hits.'],
  noBlow: ['Most nem tudsz támadni.', 'You cannot attack now.'],
  inFight: [
    'Harcban a saját körödben támadhatsz és varázsolhatsz.',
    'In a fight you attack and cast on your own turn.',
  ],
  toFight: ['Irány a harc', 'Go to the fight'],
} as const
