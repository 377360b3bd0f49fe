export const phone = {
  places: ['Nézetek', 'Places'],
  sheet: ['Lap', 'Sheet'],
  fight: ['Harc', 'Fight'],
  yourTurn: ['Te jössz', 'Your turn'],
  table: ['Asztal', 'Table'],
  settings: ['Beállítások', 'Settings'],
  language: ['Nyelv', 'Language'],
  theme: ['Téma', 'Theme'],
  system: ['Automatikus', 'Automatic'],
  light: ['Világos', 'Light'],
  dark: ['Sötét', 'Dark'],
  leave: ['A hely elhagyása', 'Leave the seat'],
  leaveNow: ['Elhagyom', 'Leave'],
  aboutLeaving: [
    'A karakter megmarad a KM gépén. Erről az eszközről akkor játszhatsz vele újra, ha a KM megint beenged.',
    'The character stays on the KM’s computer. To play them from this device again, the KM must let you in anew.',
  ],
} as const
