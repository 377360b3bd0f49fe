export const share = {
  one: ['Megosztás telefonra', 'Share to a phone'],
  party: ['A csapat megosztása telefonokra', 'Share the party to phones'],
  titleOf: ['{name} megosztása', 'Share {name}'],
  qrOf: ['{name} QR-kódja', 'The QR code of {name}'],
  hint: [
    'Olvasd be a telefon kamerájával: a karakter a hivatalos webes karakteralkotóban nyílik meg. Ha ott megváltozik, illeszd be az új linkjét bárhová ebben az ablakban.',
    "Scan it with a phone's camera, and the character opens in the official web builder. When it has changed there, paste its new link anywhere in this window.",
  ],
  partyHint: [
    'Mindenki a saját kódját olvassa be. Egy kódra kattintva kinagyítod, és látod, mi marad ki belőle.',
    'Everyone scans their own code. Click one to enlarge it and to see what it leaves out.',
  ],
  nobody: ['Ebben a kampányban nincs aktív JK.', 'This campaign has no active JK.'],
  back: ['Vissza a csapathoz', 'Back to the party'],
  copyLink: ['Link másolása', 'Copy the link'],
  copied: ['A link a vágólapra került.', 'The link is on the clipboard.'],
  saveFile: ['Mentés a karakteralkotó fájljaként', "Save as the builder's file"],
  saveBackup: ['Mentés egy fájlba a karakteralkotónak', 'Save all in one file for the builder'],
  tooMany: [
    'A webes karakteralkotó legfeljebb {slots} karaktert tárol, a fájlból is csak ennyi fér bele.',
    'The web builder stores {slots} characters at most, and takes no more from the file.',
  ],
  tooLarge: [
    'Ez a karakter nem fér el egy QR-kódban: a linkje {length} betű, a határ {limit}. Küldd el magát a linket, vagy rövidítsd le a leírását.',
    'This character does not fit a QR code: its link has {length} letters, and the limit is {limit}. Send the link itself, or shorten the description.',
  ],
  leftOutOfBoth: ['A linkből és a fájlból is kimarad', 'Left out of the link and the file'],
  leftOutOfLink: ['Csak a linkből marad ki', 'Left out of the link only'],
  nothingLeftOut: ['Semmi sem marad ki.', 'Nothing is left out.'],
  onPaper: ['Megnyitás telefonon', 'Open on a phone'],
  passages: ['A webes karakteralkotóból', 'From the web builder'],
  passagesHint: [
    'Ezeket ott lehet szerkeszteni; itt változatlanul megmaradnak.',
    'These are edited there, and kept here as they are.',
  ],
  withoutKmNotes: [
    'A KM jegyzetei és az összecsapások kimaradnak a fájlból. Ha másik gépre költözöl, pipáld be őket.',
    "The KM's notes and the encounters are left out of the file. Tick them if you are moving to another computer.",
  ],
  withKmNotes: [
    'A KM jegyzetei és az összecsapások is benne lesznek a fájlban, ezért ne add oda a játékosoknak.',
    "The KM's notes and the encounters will be in the file, so do not give it to the players.",
  ],
  portraitHint: [
    'Válassz képet, húzd ide, vagy illeszd be a vágólapról',
    'Choose a picture, drop one here or paste one',
  ],
} as const
