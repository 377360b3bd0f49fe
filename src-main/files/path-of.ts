import { fileURLToPath } from 'node:url'

/** Some file managers hand a file over as a URL. */
export const pathOf = (argument: string): string =>
  argument.startsWith('file://') ? fileURLToPath(argument) : argument
