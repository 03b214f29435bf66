export { describeUnguarded } from '../helm/connection.ts'
