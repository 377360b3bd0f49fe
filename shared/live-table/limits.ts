// Each is well above what a table needs. Past one comes a quick refusal.

/** In characters: room for a portrait and the one that it replaces. */
export const MAX_MESSAGE_LENGTH = 2_000_000
/** For all the devices of one link. A long message counts once for each `MESSAGE_UNIT` characters. */
export const MESSAGES_A_SECOND = 40
export const MESSAGE_UNIT = MAX_MESSAGE_LENGTH / MESSAGES_A_SECOND
/** So that whoever has the QR code cannot crowd out those who have seats. */
export const DEVICES_OF_A_LINK = 16
export const MAX_DEVICES = 64
