/**
 * Raise this whenever a text would be cut or analysed differently. Forums whose index another
 * version made then renew it in the background. A forum that has noted none has version 1.
 */
export const ANALYSER_VERSION = 2;
