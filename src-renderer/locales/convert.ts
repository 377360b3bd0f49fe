export const convert = {
  value: ['Érték', 'Value'],
  scale: [
    'A két kiadás harcértékei más léptékűek: a kisebb szám nem jelent gyengébb karaktert.',
    'The two editions have different scales of combat values: a smaller number is not a weaker character.',
  ],
  lost: ['Ami kimarad', 'What is left out'],
  lostHint: [
    'Ezek bekerülnek a másolat jegyzeteibe. Amit kipipálsz, azt a másolat a rendes árán megkapja.',
    "These go into the copy's notes. The copy gets what you tick, at its usual price.",
  ],
  nothingLost: ['Semmi sem marad ki.', 'Nothing is left out.'],
  suggested: ['Érdemes átgondolni', 'Worth a thought'],
  adjusted: ['Ami változik', 'What changes'],
  renamed: ['Új nevek ({count})', 'New names ({count})'],
  problems: ['A másolaton rendezni kell', 'To settle on the copy'],
} as const
