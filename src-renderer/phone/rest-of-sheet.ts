// Only the phone's page has this module, so the build can make one file of it and of all that it needs.
export * from '../sheet/play/rest'
