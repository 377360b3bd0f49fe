export const commands = {
  askPlayers: ['Dobjanak a játékosok', 'Ask the players'],
  called: ['A KM dobást kér', 'The KM calls for a roll'],
  calledFor: ['A KM dobást kér: {what}', 'The KM calls for a roll: {what}'],
  tellKm: ['A KM a naplójában látja.', 'The KM sees it in the log.'],
  inFight: ['Harcban a saját körödben varázsolhatsz.', 'In a fight you cast on your own turn.'],
} as const
