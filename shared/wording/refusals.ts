import type { Language } from '../core/text'
import type { Failure, RefusalCode } from '../core/refusal'
import { say, type Phrase } from '../core/phrase'
import { LIVE_TABLE_REFUSALS } from './live-table-refusals'

const REFUSALS: Record<RefusalCode, Phrase> = {
  ...LIVE_TABLE_REFUSALS,
  'unreadable-file': ['A fájl nem olvasható. {hint}', 'The file cannot be read. {hint}'],
  'unwritable-file': ['A fájl nem írható. {hint}', 'The file cannot be written. {hint}'],
  overdraft: ['Nincs elég pénze: {names}. Senki sem fizetett.', 'Not enough money: {names}. Nobody has paid.'],
  'empty-file': ['A fájl üres.', 'The file is empty.'],
  'not-utf8': [
    'A fájl nem UTF-8 szöveg. Mentsd el UTF-8 kódolással.',
    'The file is not UTF-8 text. Save it with the UTF-8 encoding.',
  ],
  'broken-json': ['A fájl csonka, vagy nem érvényes JSON. {hint}', 'The file is truncated or not valid JSON. {hint}'],
  'foreign-file': [
    'Ez a JSON nem Szilánk-fájl: a „format” mezője nem „szilank-character” vagy „szilank-campaign”, és nem is a webes karakteralkotóé.',
    'This JSON is not a Szilánk file: its "format" is not "szilank-character" or "szilank-campaign", and it is not from the web builder.',
  ],
  'newer-version': [
    'A fájl újabb programmal készült (version {version}; ez a program {limit}-ig olvassa). Frissítsd a programot.',
    'The file is from a newer release (version {version}; this one reads up to {limit}). Update the app.',
  ],
  'other-edition': [
    'A fájl a(z) {edition} kiadáshoz (edition) készült; ez a program ezeket ismeri: {known}.',
    'The file is for the {edition} edition; this app knows {known}.',
  ],
  'mixed-editions': [
    'A fájlok két kiadáshoz készültek ({first} és {second}); együtt nem használhatók.',
    'The files are of two editions ({first} and {second}), and cannot be used together.',
  ],
  'wrong-campaign-edition': [
    '„{name}” a {edition} kiadáshoz készült, a kampány pedig {other}.',
    '"{name}" is for the {edition} edition, and the campaign is {other}.',
  ],
  'not-in-edition': ['A {edition} kiadásban nincs ilyen: {option}.', 'The {edition} edition has no {option}.'],
  'no-conversion': [
    'Ez a karakter a {edition} kiadáshoz készült; nem alakítható át erre: {to}.',
    'This character is for the {edition} edition, and cannot be converted to {to}.',
  ],
  'overwrites-input': [
    'Ez maga a beolvasott fájl; az eredménynek adj másik nevet.',
    'This is the file being read; give the result another name.',
  ],
  'missing-field': ['Hiányzó mező: {field}', 'The field {field} is missing.'],
  'repeated-field': ['Kétszer szereplő mező: {field}', 'The field {field} is given twice.'],
  'wrong-type': ['{field}: {value} helyett {expected} kell.', '{field}: expected {expected}, found {value}.'],
  'above-scale': [
    '{field}: {value} túl nagy, legfeljebb {limit} lehet.',
    '{field}: {value} is too high, the most is {limit}.',
  ],
  'below-scale': [
    '{field}: {value} túl kicsi, legalább {limit} kell.',
    '{field}: {value} is too low, the least is {limit}.',
  ],
  'too-long': ['{field}: túl hosszú, a határ {limit}.', '{field}: too long, the limit is {limit}.'],
  'not-one-of': ['{field}: {value} nem ezek egyike: {options}.', '{field}: {value} is not one of {options}.'],
  'invalid-field': ['{field}: {value} nem érvényes érték.', '{field}: {value} is not a valid value.'],
  'too-deep': [
    'A fájl {limit} szintnél mélyebben ágyaz egymásba adatot.',
    'The file nests data more than {limit} levels deep.',
  ],
  'too-large': ['A fájl túl nagy: a határ {limit} MB.', 'The file is too large: the limit is {limit} MB.'],
  'unpacks-too-large': [
    'A fájl tartalma kicsomagolva túl nagy: a határ {limit} MB.',
    'The file is too large when unpacked: the limit is {limit} MB.',
  ],
  'too-many-cells': [
    'A táblázat túl nagy ({tab} lap): a határ {tabs} lap, laponként {rows} sor és {columns} oszlop, összesen {cells} kitöltött cella és {letters} betű.',
    'The spreadsheet is too large (at the tab {tab}): the limit is {tabs} tabs of {rows} rows and {columns} columns, with {cells} filled cells and {letters} letters in all.',
  ],
  'too-many-parts': [
    'Ez az .ods túl sok részből (például beillesztett képből) áll: a határ {limit}. Töröld a képeket egy másolatban, és azt importáld.',
    'This .ods has too many parts, such as pasted pictures: the limit is {limit}. Delete the pictures in a copy, and import that.',
  ],
  'too-many-characters': [
    'A fájlban túl sok a karakter: a határ {limit}.',
    'The file holds too many characters: the limit is {limit}.',
  ],
  folder: ['Ez mappa, nem fájl.', 'This is a folder, not a file.'],
  'duplicate-id': [
    'Két karakternek vagy jelenetnek ugyanaz az azonosítója (id): „{first}” és „{second}” ({id}).',
    'Two characters or scenes have the same id: "{first}" and "{second}" ({id}).',
  ],
  'other-kind': [
    'Ez {kind}. Szilánk JSON-fájlt, a webes karakteralkotó fájlját vagy linkjét, a hivatalos .ods táblázatot és innen nyomtatott PDF-et lehet beolvasni.',
    "This is {kind}. The app reads its own JSON files, the web builder's files and links, the official .ods spreadsheet and PDFs that it printed.",
  ],
  'broken-file': [
    'Ez a(z) {type}-fájl csonka, sérült vagy jelszóval védett.',
    'This {type} file is truncated, damaged or locked with a password.',
  ],
  'pdf-without-character': [
    'Ebben a PDF-ben nincs csatolt karakter (*.szilank.json). Csak az innen nyomtatott karakterlapokban van.',
    'This PDF has no character attached (*.szilank.json). Only sheets printed by this app have one.',
  ],
  'foreign-spreadsheet': [
    'Ez az ODS-táblázat nem a Szilánk karakteralkotója.',
    'This ODS spreadsheet is not the Szilánk character builder.',
  ],
  'old-spreadsheet': [
    'Ez a karakteralkotó régebbi változata ({version}); a program a {first}–{last} változatokat olvassa.',
    'This is an older version of the spreadsheet ({version}); the app reads {first} to {last}.',
  ],
  'trial-spreadsheet': [
    'Ez a {edition} kiadás korai, kísérleti karakteralkotója ({version}); a program a {first}–{last} változatokat olvassa.',
    'This is an early trial spreadsheet of the {edition} edition ({version}); the app reads {first} to {last}.',
  ],
  'broken-link': [
    'A megosztó link csonka vagy sérült. Másold ki újra, egészben, a webes karakteralkotóból.',
    'The share link is cut short or damaged. Copy it again, whole, from the web builder.',
  ],
  'no-qr-code': [
    'Ezen a képen nincs olvasható, karaktert tartalmazó QR-kód. Próbálj élesebb, közelebbi képet, vagy illeszd be magát a linket.',
    'This picture has no readable QR code of a character. Try a sharper, closer one, or paste the link itself.',
  ],
  'no-web-builder': [
    'A webes karakteralkotó csak a {only} kiadást ismeri, „{name}” pedig a {edition} kiadáshoz készült.',
    'The web builder knows only the {only} edition, and "{name}" is for {edition}.',
  ],
  'too-large-to-read-back': [
    'A fájl nagyobb lenne {limit} MB-nál, így nem lehetne visszaolvasni. Exportálj egyszerre kevesebb karaktert, vagy vegyél le néhány arcképet.',
    'The file would be over {limit} MB, and could not be read back. Export fewer characters at once, or remove some portraits.',
  ],
  'too-much-text': [
    'A táblázat mezőkön kívüli szövege nem fér el a jegyzetekben (a határ {limit} betű); a legtöbb a(z) {tab} lapon van. Töröld vagy rövidítsd le egy másolatban, és azt importáld.',
    'The text outside the fields of the spreadsheet does not fit the notes (the limit is {limit} letters); most of it is on the tab {tab}. Delete or shorten it in a copy, and import that.',
  ],
  'missing-tab': ['A táblázatból hiányzik a(z) {tab} lap.', 'The spreadsheet lacks its tab {tab}.'],
  'missing-label': [
    'A(z) {tab} lapon nincs meg a(z) „{label}” felirat. Írd vissza, és mentsd újra a táblázatot.',
    'The tab {tab} lacks the label "{label}". Type it back and save the spreadsheet again.',
  ],
  'several-characters': [
    'A fájlban több karakter van ({names}), de ide egy kell.',
    'The file holds several characters ({names}), and this needs one.',
  ],
  'no-characters': ['A fájlban nincs karakter.', 'The file holds no character.'],
  'no-jks': [
    'A füzetbe a JK-k kerülnek, de ebben a kampányban nincs aktív JK. A --document sheets mindenkit kinyomtat.',
    'A booklet has the JKs, and this campaign has no active JK. Use --document sheets to print everyone.',
  ],
  'unknown-skill': ['Nincs ilyen képzettség: „{name}”.', 'There is no skill "{name}".'],
  'unknown-fortely': ['Nincs ilyen fortély: „{name}”.', 'There is no fortély "{name}".'],
  'unknown-archetype': [
    'Nincs ilyen archetípus: „{name}”. Ezek vannak: {options}.',
    'There is no archetype "{name}". They are {options}.',
  ],
  'unknown-race': [
    'Nincs ilyen faj: „{name}”. Ezek vannak: {options}.',
    'There is no race "{name}". They are {options}.',
  ],
  'unknown-attribute': [
    'Nincs ilyen tulajdonság: „{name}”. Ezek vannak: {options}.',
    'There is no attribute "{name}". They are {options}.',
  ],
  'unlinked-fortely': [
    '{fortely} nem kapcsolódik ehhez a képzettséghez: {skill}.',
    '{fortely} is not linked to the skill {skill}.',
  ],
  'ambiguous-entry': [
    '„{name}” több tételre is illik: {options}. Írd pontosan, ékezetekkel.',
    '"{name}" fits several entries: {options}. Spell it exactly, with its accents.',
  ],
  'ambiguous-name': [
    '„{name}” több tételre is illik ({character}): {options}.',
    '"{name}" fits several entries of {character}: {options}.',
  ],
  'forbidden-move': ['{hu}', '{en}'],
  'empty-side': ['Ezen az oldalon nincs senki: {side}.', 'There is nobody on this side: {side}.'],
  'too-many-fighters': [
    '{count} harcos túl sok, legfeljebb {limit} lehet.',
    '{count} fighters are too many, the most is {limit}.',
  ],
  'bad-formation': [
    'Alakzatot {min}–{max} harcképes, egy oldalon álló harcos alkothat.',
    'A formation takes {min} to {max} fighters who stand, and are of one side.',
  ],
  'unknown-tactic': ['Nincs ilyen taktika: „{name}”.', 'There is no tactic "{name}".'],
  'cannot-cast': ['Ezt a varázslatot most nem lehet elmondani.', 'This spell cannot be cast now.'],
  'unknown-status': ['Ebben a kiadásban nincs ilyen státusz: {name}.', 'This edition has no status called {name}.'],
  'unknown-grade': [
    '{name}: nincs {grade}. foka, csak {min} és {max} között.',
    '{name} has no grade {grade}, only from {min} to {max}.',
  ],
  'unknown-situation': [
    'Nincs ilyen harci helyzet vagy státusz: „{name}”.',
    'There is no situation or status "{name}".',
  ],
  'no-such-melee-weapon': [
    '{character} közelharci fegyverei közt nincs „{name}”. Ezek vannak: {options}.',
    '{character} has no melee weapon "{name}". The melee weapons are: {options}.',
  ],
  'no-such-weapon': [
    '{character} távolsági fegyverei közt nincs „{name}”. Ezek vannak: {options}.',
    '{character} has no ranged weapon "{name}". The ranged weapons are: {options}.',
  ],
  'not-an-image': ['A fájl nem PNG, JPEG vagy WebP kép.', 'The file is not a PNG, JPEG or WebP image.'],
  'picture-too-large': [
    'A kép túl nagy: egy kép legfeljebb {limit} MB lehet. Mentsd kisebb méretben vagy JPEG-ként.',
    'The picture is too large: one picture may take {limit} MB. Save it smaller, or as a JPEG.',
  ],
  'too-many-pictures': [
    'A kampány jeleneteinek képei együtt legfeljebb {limit} MB-ot foglalhatnak. Előbb vegyél le néhányat.',
    "The pictures of a campaign's scenes may take {limit} MB together. Remove some first.",
  ],
  'missing-picture': ['Ennek a jelenetnek hiányzik egy képe: {name}.', 'A picture of the scene {name} is missing.'],
  'print-failed': [
    'A nyomtatás nem sikerült. Ellenőrizd a nyomtatót, vagy mentsd PDF-be, és azt nyomtasd ki.',
    'Printing failed. Check the printer, or save a PDF and print that.',
  ],
  'changed-since': [
    'Egy későbbi módosítás útban van: {later}. Előbb azt vond vissza.',
    'A later change stands in the way: {later}. Undo that first.',
  ],
  'stale-edit': [
    'Ezt közben valaki más is módosította, ezért a te változtatásod nem került be. Nézd meg, és ha kell, ismételd meg.',
    'Someone else has changed this meanwhile, so your change was not made. Look at it, and repeat it if need be.',
  ],
  restored: [
    'Az adatokat közben visszaállították egy mentésből, ezért ez a művelet nem történt meg.',
    'The data has been restored from a backup meanwhile, so this was not done.',
  ],
  'already-fighting': [
    '{name} már harcol itt: {encounter}. Előbb fejezd be azt a harcot, vagy vedd ki onnan.',
    '{name} is already fighting in {encounter}. End that fight first, or take them out of it.',
  ],
  'not-found': ['Ez a karakter vagy kampány már nincs meg.', 'This character or campaign is no longer there.'],
  'damaged-database': ['Az adatbázis megsérült.', 'The database is damaged.'],
  'replaced-database': [
    'Az adatbázist törölték vagy kicserélték, miközben a program futott.',
    'The database was deleted or replaced while the app was running.',
  ],
  'missing-database': [
    'Az adatbázisfájl hiányzik vagy üres, pedig volt már itt adat.',
    'The database file is missing or empty, although there has been data here.',
  ],
  'no-sound-history': [
    'Az előzményei közt sincs ép állapot. Próbálj egy biztonsági mentést.',
    'Its history holds no sound state either. Try a backup.',
  ],
  'damaged-character': [
    '„{name}” adatai megsérültek, ezért nem nyitható meg.',
    'The record of "{name}" is damaged, so it cannot be opened.',
  ],
  'damaged-backup': ['Ez a biztonsági mentés sérült; válassz másikat.', 'This backup is damaged; choose another.'],
  'disk-full': ['Megtelt a lemez. Szabadíts fel helyet.', 'The disk is full. Free some space.'],
  'read-only': [
    'Az adatmappa nem írható. Adj rá írási jogot, vagy válassz másikat (--data-dir).',
    'The data folder is read-only. Allow writing to it, or name another (--data-dir).',
  ],
  'database-busy': [
    'Az adatbázist egy másik program zárolja. Zárd be azt a programot.',
    'Another program has locked the database. Close it.',
  ],
  'disk-error': [
    'A lemez írása vagy olvasása nem sikerült; lehet, hogy megtelt.',
    'The disk could not be written or read; it may be full.',
  ],
  'migration-failed': [
    'Az adatbázis frissítése nem sikerült, ezért érintetlen maradt.',
    'The database could not be upgraded, so it was left as it was.',
  ],
  'newer-database': [
    'Az adatbázist a program egy újabb kiadása írta, ezért érintetlen maradt. Frissítsd a programot.',
    'The database was written by a newer release of the app, so it was left untouched. Update the app.',
  ],
  'foreign-database': [
    'Ez nem a program adatbázisa, ezért érintetlen maradt.',
    "This is not this app's database, so it was left untouched.",
  ],
  unexpected: [
    'Váratlan hiba történt. A részletek a naplófájlba kerültek.',
    'Something unexpected went wrong. The details are in the log file.',
  ],
}

const TYPES: Record<string, Phrase> = {
  int: ['egész szám', 'a whole number'],
  number: ['szám', 'a number'],
  string: ['szöveg', 'text'],
  boolean: ['true vagy false', 'true or false'],
  array: ['lista', 'a list'],
  object: ['objektum', 'an object'],
}

const KINDS: Record<string, Phrase> = {
  picture: ['egy kép', 'a picture'],
  text: ['sima szöveg, nem JSON és nem megosztó link', 'plain text, not JSON or a share link'],
  xlsx: ['Excel-munkafüzet (xlsx); mentsd el .ods formátumban', 'an Excel workbook (xlsx); save it as .ods'],
  fods: [
    'tömörítetlen (flat) OpenDocument-fájl (fods); mentsd el .ods formátumban',
    'a flat OpenDocument file (fods); save it as .ods',
  ],
  office: [
    'régi Office-fájl (xls, doc); ha táblázat, mentsd el .ods formátumban',
    'an old Office file (xls, doc); if it is a spreadsheet, save it as .ods',
  ],
  iwork: [
    'Numbers- vagy Pages-fájl; a táblázatot exportáld Excelbe, majd mentsd el .ods formátumban',
    'a Numbers or Pages file; export the spreadsheet to Excel, then save that as .ods',
  ],
  rtf: [
    'formázott szöveg (RTF); mentsd el sima szövegként, UTF-8 kódolással',
    'formatted text (RTF); save it as plain text in UTF-8',
  ],
  heic: ['HEIC-fénykép; mentsd el JPEG vagy PNG formátumban', 'a HEIC photo; save it as JPEG or PNG'],
  avif: ['AVIF-kép; mentsd el JPEG vagy PNG formátumban', 'an AVIF picture; save it as JPEG or PNG'],
  video: [
    'videó vagy hang (MP4, MOV); ha QR-kód van rajta, készíts róla képernyőképet',
    'a video or a sound (MP4, MOV); if it shows a QR code, take a screenshot of that',
  ],
  archive: ['archívum (7z, RAR, tar, gzip); előbb csomagold ki', 'an archive (7z, RAR, tar, gzip); unpack it first'],
  document: [
    'dokumentum, nem táblázat; ha megosztó link van benne, illeszd be magát a linket',
    'a document, not a spreadsheet; if it holds a share link, paste the link itself',
  ],
  zip: ['ZIP-archívum; előbb csomagold ki', 'a ZIP archive; unpack it first'],
  database: ['SQLite-adatbázis', 'an SQLite database'],
  binary: ['ismeretlen bináris fájl', 'a binary file of an unknown kind'],
}

/** What can be told of the system's own words, which are English and go only to the log. */
const HINTS: [RegExp, Phrase][] = [
  [/^(ENOENT|ENOTDIR|NotFoundError)/, ['Nincs ilyen fájl vagy mappa.', 'There is no such file or folder.']],
  [/^EACCES/, ['Nincs hozzá jogosultságod.', 'You do not have permission.']],
  [
    /^EPERM/,
    [
      'Egy másik program használja, vagy nincs hozzá jogosultságod.',
      'Another program is using it, or you do not have permission.',
    ],
  ],
  [/^EROFS/, ['A meghajtó írásvédett.', 'The drive is read-only.']],
  [/^(ENOSPC|EDQUOT)/, ['Megtelt a lemez.', 'The disk is full.']],
  [/^EBUSY/, ['Egy másik program használja.', 'Another program is using it.']],
  [/^EISDIR/, ['Ezen a néven egy mappa van.', 'A folder has that name.']],
  [/^ENAMETOOLONG/, ['Túl hosszú a neve.', 'Its name is too long.']],
  [
    /\(line (?<line>\d+) column (?<column>\d+)\)$/,
    ['A hiba helye: {line}. sor, {column}. oszlop.', 'The fault is at line {line}, column {column}.'],
  ],
]

function hintFor(detail: string, language: Language): string {
  const [pattern, hint] = HINTS.find(([known]) => known.test(detail)) ?? []
  return hint ? say(hint, language, { ...pattern?.exec(detail)?.groups }) : ''
}

/** One line, led by the file's name where the failure has one. */
export function describeFailure({ code, params }: Failure, language: Language): string {
  const type = TYPES[String(params.expected)]
  const kind = KINDS[String(params.kind)]
  const sentence = say(REFUSALS[code], language, {
    ...params,
    hint: hintFor(String(params.detail), language),
    ...(type && { expected: say(type, language) }),
    ...(kind && { kind: say(kind, language) }),
  })
  return [params.file, params.attachment, params.entry, sentence]
    .filter(Boolean)
    .join(': ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trimEnd()
}
