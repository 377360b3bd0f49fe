import { router } from '../app/router'

export const showScenes = (id = ''): Promise<unknown> => router.push(`/scenes/${id}`)
