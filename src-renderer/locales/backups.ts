export const backups = {
  title: ['Biztonsági mentések', 'Backups'],
  intro: [
    'Tízpercenként és kilépéskor mentés készül, ha változott valami. ' +
      'Egy karakterért elég belenézned a mentésbe; a visszaállítás minden kampányt visszaforgat. ' +
      'Előtte a mostani állapotot is elmentjük, így meggondolhatod magad.',
    'When something has changed, a verified backup is made every ten minutes and on quitting. ' +
      'You can look inside any of them and take one character from it. ' +
      'A restore affects every campaign; the present state is backed up first, so it can be undone.',
  ],
  where: ['Adatmappa: {folder}', 'Data folder: {folder}'],
  automatic: ['automatikus', 'automatic'],
  manual: ['kézi', 'by hand'],
  migration: ['frissítés előtt', 'before an upgrade'],
  restore: ['visszaállítás előtt', 'before a restore'],
  rescued: ['kimentett adatok', 'rescued data'],
  contents: ['{characters} karakter, {campaigns} kampány', 'Characters: {characters}, campaigns: {campaigns}'],
  unreadable: ['olvashatatlan', 'unreadable'],
  none: ['Még nincs mentés.', 'There is no backup yet.'],
  takeNow: ['Mentés most', 'Back up now'],
  showFolder: ['Mappa megnyitása', 'Open the folder'],
  failed: ['A biztonsági mentés nem sikerült.', 'The backup failed.'],
  restored: ['Sikerült visszaállítani a mentést.', 'The backup is restored.'],

  look: ['Belenézek', 'Look inside'],
  back: ['Vissza', 'Back'],
  backupOf: ['Mentés: {time}', 'Backup of {time}'],
  empty: ['Ebben a mentésben nincs kampány.', 'This backup holds no campaign.'],
  nobody: ['Nincs benne karakter.', 'It has no characters.'],
  deletedThen: ['már akkor törölve volt', 'already deleted then'],
  same: ['azóta nem változott', 'unchanged since'],
  changed: ['azóta módosult', 'changed since'],
  deleted: ['azóta törölted', 'now deleted'],
  missing: ['már nincs meg', 'not here now'],
  differences: ['Ez változna a mostani állapothoz képest:', 'This is what would change from today:'],
  goesTo: ['Ebbe a kampányba kerül: {campaign}.', 'They go into the campaign {campaign}.'],
  campaignReturns: [
    'A kampány most nincs meg, ezért az is visszakerül.',
    'That campaign is gone, so it comes back too.',
  ],
  replace: ['Ez legyen a mostani helyett', "Replace today's with this"],
  bringBack: ['Visszahozom', 'Bring them back'],
  takeCopy: ['Kiveszem másolatként', 'Take them as a copy'],
  taking: ['{name} kivétele egy mentésből', 'Take {name} from a backup'],
  taken: ['{name} visszakerült a mentésből.', '{name} is back from the backup.'],

  wasRescued: [
    'Amivel eddig dolgoztál, azt a program kimentette egy biztonsági mentésbe. Ha azzal folytatod, a most a helyén lévő adatbázis a set-aside almappába kerül.',
    'What you were working with has been rescued into a backup. If you go on with it, any database that is now in its place moves to set-aside.',
  ],
  notRescued: [
    'Amivel eddig dolgoztál, azt nem sikerült kimenteni. Kilépés előtt gondoskodj róla, hogy az adatmappa írható legyen, és legyen benne hely, aztán próbáld újra.',
    'What you were working with could not be rescued. Before you quit, make sure that the data folder is writable and has room, and try again.',
  ],
  goOn: ['Folytatom a kimentett adatokkal', 'Go on with the rescued data'],
  useFile: ['A mappában lévő adatbázist nyitom meg', 'Open the database that is in the folder'],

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
  repair: ['Helyreállítás az előzményeiből', 'Repair from the history'],
  exportRaw: ['Nyers adatok mentése', 'Export the raw record'],
} as const
