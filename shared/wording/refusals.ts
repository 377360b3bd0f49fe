import type { Language } from '../core/text'
import type { Failure, RefusalCode } from '../refusal'
import { say, type Phrase } from './phrase'

const REFUSALS: Record<RefusalCode, Phrase> = {
  'unreadable-file': ['A fájl nem olvasható: {detail}', 'The file cannot be read: {detail}'],
  'unwritable-file': ['A fájl nem írható: {detail}', 'The file cannot be written: {detail}'],
  'empty-file': ['A fájl üres.', 'The file is empty.'],
  'not-utf8': [
    'A fájl nem UTF-8 szöveg. Mentsd el UTF-8 kódolással.',
    'The file is not UTF-8 text. Save it with the UTF-8 encoding.',
  ],
  'broken-json': [
    'A fájl csonka, vagy nem érvényes JSON: {detail}',
    'The file is truncated or not valid JSON: {detail}',
  ],
  'foreign-file': [
    'Ez nem Szilánk karakterfájl: a „format” mezője nem „szilank-character”.',
    'This is not a Szilánk character file: its "format" is not "szilank-character".',
  ],
  'newer-version': [
    'A fájl újabb programmal készült (version {version}; ez a program {limit}-ig olvassa). Frissítsd a programot.',
    'The file is from a newer release (version {version}; this one reads up to {limit}). Update the app.',
  ],
  'other-edition': [
    'A fájl a(z) {edition} kiadáshoz (edition) készült; ez a program a k100-at ismeri.',
    'The file is for the {edition} edition; this app knows k100.',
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
  'several-characters': [
    'A fájlban több karakter van ({names}), de ide egy kell.',
    'The file holds several characters ({names}), and this needs one.',
  ],
  'no-characters': ['A fájlban nincs karakter.', 'The file holds no character.'],
  'unknown-skill': ['Nincs ilyen képzettség: „{name}”.', 'There is no skill "{name}".'],
  'unknown-fortely': ['Nincs ilyen fortély: „{name}”.', 'There is no fortély "{name}".'],
  'unknown-attribute': [
    'Nincs ilyen tulajdonság: „{name}”. Ezek vannak: {options}.',
    'There is no attribute "{name}". They are {options}.',
  ],
  'unlinked-fortely': [
    '{fortely} nem kapcsolódik ehhez a képzettséghez: {skill}.',
    '{fortely} is not linked to the skill {skill}.',
  ],
  'ambiguous-name': [
    '„{name}” több tételre is illik ({character}): {options}.',
    '"{name}" fits several entries of {character}: {options}.',
  ],
  'no-such-weapon': [
    '{character} távolsági fegyverei közt nincs „{name}”. Ezek vannak: {options}.',
    '{character} has no ranged weapon "{name}". The ranged weapons are: {options}.',
  ],
  'not-an-image': ['A fájl nem PNG vagy JPEG kép.', 'The file is not a PNG or JPEG image.'],
  'print-failed': ['A nyomtatás nem sikerült: {detail}', 'Printing failed: {detail}'],
  'not-found': ['Ez a karakter vagy kampány már nincs meg.', 'This character or campaign is no longer there.'],
  'damaged-database': ['Az adatbázis megsérült: {detail}', 'The database is damaged: {detail}'],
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
    'Az adatbázist egy másik program zárolja. Zárd be azt.',
    'Another program has locked the database. Close it.',
  ],
  'disk-error': [
    'A lemez írása vagy olvasása nem sikerült; lehet, hogy megtelt. ({detail})',
    'The disk could not be written or read; it may be full. ({detail})',
  ],
  'migration-failed': [
    'Az adatbázis frissítése nem sikerült, ezért érintetlen maradt: {detail}',
    'The database could not be upgraded, so it was left as it was: {detail}',
  ],
  'newer-database': [
    'Az adatbázist a program egy újabb kiadása írta, ezért érintetlen maradt. Frissítsd a programot.',
    'The database was written by a newer release of the app, so it was left untouched. Update the app.',
  ],
  'foreign-database': [
    'Ez nem a program adatbázisa, ezért érintetlen maradt.',
    "This is not this app's database, so it was left untouched.",
  ],
  unexpected: ['Váratlan hiba: {detail}', 'Unexpected error: {detail}'],
}

const TYPES: Record<string, Phrase> = {
  int: ['egész szám', 'a whole number'],
  number: ['szám', 'a number'],
  string: ['szöveg', 'text'],
  boolean: ['true vagy false', 'true or false'],
  array: ['lista', 'a list'],
  object: ['objektum', 'an object'],
}

/** One line, led by the file's name where the failure has one. */
export function describeFailure({ code, params }: Failure, language: Language): string {
  const type = TYPES[String(params.expected)]
  const sentence = say(REFUSALS[code], language, type ? { ...params, expected: say(type, language) } : params)
  return (params.file ? `${params.file}: ${sentence}` : sentence).replace(/[\s\p{Cc}]+/gu, ' ')
}
