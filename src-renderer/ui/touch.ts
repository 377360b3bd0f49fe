export const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches
