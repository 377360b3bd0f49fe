// The situations and statuses that the fight's own code names.

export const SHIELD_DAMAGE = 'serult-pajzs'
export const UNARMED = 'fegyver-nelkul'
export const DISARMED = 'lefegyverezve'
export const TORMENT = 'kin'
export const BEHIND = 'hatulrol-tamadas'
export const FLANKING = 'kozrefogas'
export const BEHIND_THE_PIKE = 'pikas-kozrefogasa'
export const FRENZY = 'harci-laz'
export const RELOADING = 'ujratoltes'
export const MOUNTED = ['lovas-harc', 'leglovas-harc']
export const PINNED = 'leszoritva'
export const CHAINED = 'lanccsapdaban'
export const CAPTURED = 'elfogva'
export const IN_AGONY = 'fajdalomtol-benult'
