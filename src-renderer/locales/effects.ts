export const effects = {
  somebodyElse: ['Más karakter vagy csoport…', 'Another character or group…'],
  chooseEveryone: ['Mind', 'All'],
  chooseNobody: ['Senki', 'None'],
} as const
