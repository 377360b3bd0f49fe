import { expect, it } from 'vitest'
import { checkPicture } from './pictures'

const STARTS = { png: '\x89PNG\r\n\x1a\n\0', jpeg: '\xff\xd8\xff\xe0', webp: 'RIFF\x24\xff\x01\0WEBPVP8 ' }

it.each(Object.keys(STARTS))("takes a %s by its first bytes, and by no other type's", (type) => {
  for (const [other, start] of Object.entries(STARTS)) {
    const check = () => checkPicture(`data:image/${type};base64,${btoa(start)}`)
    if (other === type) expect(check).not.toThrow()
    else expect(check).toThrow('not-an-image')
  }
})
