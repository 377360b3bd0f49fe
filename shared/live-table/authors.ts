// How the action log names a player: by their character.
const PREFIX = 'player/'

export const authorFor = (characterId: string): string => PREFIX + characterId

/** Nothing for the KM. */
export const characterOfAuthor = (author: string): string | undefined =>
  author.startsWith(PREFIX) ? author.slice(PREFIX.length) : undefined
