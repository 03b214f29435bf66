/** Progress for a person. Each edge redacts what it is given and keeps it from being read as a command. */
export interface Log {
  info(text: string): void
  /** Starts a named section and ends the one before it. */
  section(title: string): void
  /** Tells the host to hide a credential in everything that follows, later steps included. */
  mask(credential: string): void
}
