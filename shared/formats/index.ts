export type { EndpointRule, Endpoints } from './endpoints.ts';
export {
  type FormatErrorCode,
  type FormatErrorDetails,
  type FormatMessages,
  formatMessages,
  MazeFormatError,
} from './errors.ts';
export { parseScenarios, type Scenario } from './moving-ai.ts';
export { formatPath, type PathOptions, type PrintedAnswer, parseAnswer, parsePath } from './path.ts';
export { legalReading, otherReadings, type PathConvention } from './path-conventions.ts';
export { parseMaze, type ReadFormat, type Reading, type ReadOptions, readMaze } from './read.ts';
export {
  type Loss,
  losses,
  type WriteFormat,
  type WriteOptions,
  type Writer,
  writeFormats,
  writers,
} from './writers.ts';
