export const rules = {
  title: ['Szabályok, házirend', 'Rules and house rules'],
  intro: [
    'Amit itt megváltoztatsz, azonnal érvényes, de csak ebben a kampányban.',
    'What you change here holds at once, in this campaign only.',
  ],
  links: ['Kiterjesztések', 'Extensions'],
  entries: ['Saját bővítések', 'Custom entries'],
  options: ['Szabályváltozatok', 'Rule options'],
  reset: ['Vissza a könyvhöz', 'Reset to the book'],
  keepsData: [
    'Amit innen törölsz, az a karaktereknél egyediként megmarad.',
    'When a custom entry is removed, characters keep it as an entry of their own: nothing is lost.',
  ],

  direction: ['Mi szerint', 'Start from'],
  search: ['Szűrés', 'Filter'],
  extendedBy: ['Ezek a fortélyok terjesztik ki', 'Extended by these fortélyok'],
  extends: ['Ezeket a képzettségeket terjeszti ki', 'Extends these skills'],
  linkFortely: ['Fortély hozzáadása', 'Link another fortély'],
  linkSkill: ['Képzettség hozzáadása', 'Link another skill'],
  kindOf: ['A kapcsolat fajtája: {name}', 'Kind of link: {name}'],
  bonusOf: ['Bónusz fokonként: {name}', 'Bonus for each fok: {name}'],
  resetLink: ['Ahogy a könyvben: {name}', 'As in the book: {name}'],
  houseRule: ['házirend', 'house rule'],
  removed: ['törölve', 'removed'],

  newSkill: ['Új képzettség', 'New skill'],
  newFortely: ['Új fortély', 'New fortély'],
  weapons: ['Fegyverek', 'Weapons'],
  meleeWeapon: ['Új közelharci fegyver', 'New melee weapon'],
  rangedWeapon: ['Új távolsági fegyver', 'New ranged weapon'],
  repeatable: ['Többször felvehető', 'Repeatable'],
  foks: ['Fokok száma', 'Number of foks'],
  nameInUse: [
    'Ez a név már foglalt. Válassz másikat, vagy írd felül a régit.',
    'There is one of this name. Give another name, or overwrite it.',
  ],
  overwrite: ['Felülírás', 'Overwrite'],
  renameNamed: ['{name} átnevezése', 'Rename {name}'],
  taken: ['Ez a név már foglalt: {name}', 'There is already an entry of that name: {name}'],

  byDefault: ['alapértelmezett', 'default'],
} as const
