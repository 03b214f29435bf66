export * from '../helm/cluster.ts'
