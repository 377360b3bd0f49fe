export const backups = {
  title: ['Biztonsági mentések', 'Backups'],
  intro: [
    'Ha változott valami, tízpercenként és kilépéskor ellenőrzött mentés készül. A visszaállítás minden kampányt érint, és előtte a mostani állapotról is készül mentés, így visszavonható.',
    'When something has changed, a verified backup is made every ten minutes and on quitting. A restore affects every campaign; the present state is backed up first, so it can be undone.',
  ],
  where: ['Adatmappa: {folder}', 'Data folder: {folder}'],
  automatic: ['automatikus', 'automatic'],
  manual: ['kézi', 'by hand'],
  migration: ['frissítés előtt', 'before an upgrade'],
  restore: ['visszaállítás előtt', 'before a restore'],
  contents: ['{characters} karakter, {campaigns} kampány', 'Characters: {characters}, campaigns: {campaigns}'],
  unreadable: ['olvashatatlan', 'unreadable'],
  none: ['Még nincs mentés.', 'There is no backup yet.'],
  takeNow: ['Mentés most', 'Back up now'],
  showFolder: ['Mappa megnyitása', 'Open the folder'],
  failed: ['A biztonsági mentés nem sikerült.', 'The backup failed.'],
  restored: ['A mentés visszaállítva.', 'The backup is restored.'],

  cannotOpen: ['Az adatok most nem érhetők el', 'Your data cannot be opened'],
  offer: [
    'Állíts vissza egy mentést; a legfrissebb van felül. A mostani fájl nem vész el: az adatmappa set-aside almappájába kerül.',
    'Restore a backup; the newest is at the top. The present file is not lost: it moves to set-aside in the data folder.',
  ],
  tryAgain: ['Újrapróbálom', 'Try again'],
  afresh: ['Félreteszem, és üresen kezdek', 'Set it aside and start empty'],
  unsaved: [
    '{name} legutóbbi módosítása már nem került lemezre. Mentsd fájlba, mielőtt továbblépsz.',
    'The latest edit of {name} did not reach the disk. Save it to a file before you go on.',
  ],

  damagedRecord: ['Sérült karakter', 'A damaged character'],
  othersAreFine: ['A többi karaktert ez nem érinti.', 'The other characters are not affected.'],
  rescue: ['Helyreállítás:', 'Repair it:'],
  repair: ['Helyreállítás az előzményeiből', 'Repair it from its history'],
  exportRaw: ['Nyers adatok mentése', 'Export the raw record'],
} as const
