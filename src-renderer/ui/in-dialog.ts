import type { InjectionKey } from 'vue'

/** True for whatever a dialog holds. */
export const IN_DIALOG: InjectionKey<boolean> = Symbol('in a dialog')
