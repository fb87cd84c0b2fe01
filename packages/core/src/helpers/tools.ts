// What guards on tool calls share.
export { type Argument, argumentIterator, argumentReader } from "./argument-paths.js";
export {
  argumentReadings,
  argumentReadingsInSteps,
  hasMoreValuesInSteps,
  parseArguments,
  parseArgumentsInSteps,
} from "./parse-arguments.js";
export { anyCaseToolMatcher, toolMatcher } from "./tool-names.js";
