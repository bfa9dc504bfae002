/** What can be written to a forge. */
export declare const CHANNELS: readonly ["status", "comment", "labels", "requests", "findings", "approval"];
export type Channel = (typeof CHANNELS)[number];
