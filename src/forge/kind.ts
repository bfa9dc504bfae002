// What a forge's folder gives the registry. Every command loads this much, so the network code lies behind `connect`.
import type { Dialect } from '../diff/code-owners.js'
import type { SharedFile } from '../policy/references.js'
import type { Address } from './address.js'
import type { Forge } from './interface/forge.js'
import type { SharedContent } from './interface/source.js'
import type { ForgeTraits } from './interface/traits.js'
import type { Protection } from './protection.js'

/** A repository on a forge. */
export interface Place {
  forge: ForgeKind
  /** The address of the server's pages, with any port and sub-path, and no slash at its end. */
  server: string
  repository: string
}

/** A branch that changes may have been opened from. */
export interface HeadBranch {
  branch: string
  /** Its tip, where that is known. */
  commit: string
  /** The account that owns it. */
  owner?: string
}

/** One repository, read with the user's own token. */
export interface Session {
  openChange(number: number): Forge
  readSharedFile(file: SharedFile): Promise<SharedContent>
  /** The numbers of the open changes from a branch. Fails with the code `not-found` if there is none. */
  findOpenChanges?(head: HeadBranch): Promise<number[]>
  /** How the default branch is protected, and what would make the gate binding on it. */
  readProtection(): Promise<Protection>
}

/** The forge's own command, as far as the hook must understand it. */
export interface ForgeProgram {
  name: string
  /** As in `pr merge`. */
  mergeCommands: string[]
  /** Their flags that take a value, which must not be mistaken for the change. */
  valueFlags: Record<string, { type: 'string'; short?: string }>
  /** An endpoint that merges, with the groups `repository` and `number`. */
  mergeEndpoint?: RegExp
  repositoryVariable: string
  hostVariable: string
  /** The remotes by which it finds the repository, in order of preference. */
  remotes: string[]
}

export interface ForgeKind {
  traits: ForgeTraits
  dialect: Dialect
  /** Files and folders that show a clone to be from this forge, where its remote does not. */
  marks: string[]
  program: ForgeProgram
  /** The server that a repository is on if nothing names another. */
  defaultServer(): string
  /** The repository that the variables of the forge's own CI name. */
  placeOfEnvironment(): Place | undefined
  /** Undefined unless the host is the forge's public one, or the user's own settings allow it. */
  placeAt(address: Address): Place | undefined
  /** A sentence on how to allow a server. */
  howToAllow(site: string): string
  /** The repository's address and the number, if this is a link to one of this forge's changes. */
  readLink(link: Address): { repository: Address; number: number } | undefined
  linkTo(place: Place, number: number): string
  /** Sends the token only to a server that the user's settings name, or else to the forge's public one. */
  connect(place: Place): Promise<Session>
}
