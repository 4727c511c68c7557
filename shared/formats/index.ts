export type { EndpointRule, Endpoints } from './endpoints.ts';
export {
  type FormatErrorCode,
  type FormatErrorDetails,
  type FormatMessages,
  formatMessages,
  MazeFormatError,
  type SymbolUse,
} from './errors.ts';
export { parseMaze, readMaze } from './jpeg.ts';
export type { Legend, Role } from './legend.ts';
export { parseScenarios, type Scenario } from './moving-ai.ts';
export { formatPath, type PathOptions, type PrintedAnswer, parseAnswer, parsePath } from './path.ts';
export { legalReading, otherReadings, type PathConvention } from './path-conventions.ts';
export type { Crop } from './pixels.ts';
export type { ReadFormat, Reading, ReadOptions } from './read.ts';
export {
  type Loss,
  losses,
  type WriteFormat,
  type WriteOptions,
  type Writer,
  writeFormats,
  writers,
} from './writers.ts';
