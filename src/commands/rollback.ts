export async function rollback(): Promise<void> {}
