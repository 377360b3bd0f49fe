/** A value for each field that lasts between rolls, by the document that holds it. */
export const LASTING = {
  character: {
    effects: [
      { uid: 'curse', kind: 'own', id: '', name: 'Átok', minutes: 90, changes: [{ target: 'te', amount: -2 }] },
      { uid: 'dose', kind: 'poison', id: 'kut', name: 'Kút', minutes: 30, secret: true, dose: { strength: 6 } },
    ],
    wounds: { ep: 3, fp: 2, veLoss: 0, carried: { epHealing: 480, fpHealing: 30 } },
    caster: {
      spentSlots: [0],
      slotMinutes: 20,
      spells: [
        {
          uid: 'arrow',
          name: 'Tűznyíl',
          formulas: [{ arkanum: 'Elemi mágia', strength: 7, complexity: 9 }],
          damage: { sp: 2, fire: true },
          aimed: 'nyil',
        },
      ],
    },
    rerolledAt: '2026-03-01T20:00:00.000Z',
  },
  table: { clock: 3000, szilank: 2 },
  rules: { poisons: [{ id: 'kut', name: 'Kút', strength: 6 }] },
}
