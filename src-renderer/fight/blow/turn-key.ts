import type { InjectionKey, Ref } from 'vue'

/** The turn that the forms of the turn's panel are filled in for. */
export const TURN_KEY: InjectionKey<Readonly<Ref<string>>> = Symbol('turn')
