import { shallowRef } from 'vue'

/** A screen that needs the width folds the side bar into a rail of icons, and unfolds it when it is left. */
export const isSideBarFolded = shallowRef(false)
