// The situations and statuses that the fight's own code names.

export const SHIELD_DAMAGE = 'serult-pajzs'
export const UNARMED = 'fegyver-nelkul'
export const DISARMED = 'lefegyverezve'
export const TORMENT = 'kin'
export const BEHIND = 'hatulrol-tamadas'
export const RELOADING = 'ujratoltes'
