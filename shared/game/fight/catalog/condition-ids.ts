// The situations and statuses that the fight's own code names.

export const SHIELD_DAMAGE = 'serult-pajzs'
export const UNARMED = 'fegyver-nelkul'
export const DISARMED = 'lefegyverezve'
export const TORMENT = 'kin'
export const BEHIND = 'hatulrol-tamadas'
export const RELOADING = 'ujratoltes'
export const PINNED = 'leszoritva'
export const CHAINED = 'lanccsapdaban'
export const CAPTURED = 'elfogva'
export const IN_AGONY = 'fajdalomtol-benult'
