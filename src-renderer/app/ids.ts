// A page on plain HTTP has no crypto.randomUUID.
import { v4 } from 'uuid'

export const newId = (): string => v4()
