/** The names of actions, as the Undo controls and the history show them. */
export const actions = {
  undoDone: ['Visszavonva: {name}', 'Undone: {name}'],
  redoDone: ['Újra: {name}', 'Redone: {name}'],
  create: ['{name} létrehozása', 'Creating {name}'],
  delete: ['{name} törlése', 'Deleting {name}'],
  restore: ['{name} visszaállítása', 'Restoring {name}'],
  rename: ['{from} átnevezése: {name}', 'Renaming {from} to {name}'],
  move: ['{name} áthelyezése', 'Moving {name}'],
  import: ['Importálás: {names}', 'Importing {names}'],
  houseRules: ['Házirend', 'House rules'],
  strike: ['{who} dobásának áthúzása', 'Striking out the roll of {who}'],
  unstrike: ['{who} áthúzott dobásának visszavétele', 'Putting back the roll of {who}'],
  pin: ['{name} kitűzése', 'Pinning {name}'],
  remove: ['{name} eltávolítása', 'Removing {name}'],
  saveSituation: ['{name} mentése szituációként', 'Saving the szituáció {name}'],
} as const
