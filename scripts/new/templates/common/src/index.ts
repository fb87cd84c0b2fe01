export { __camel__, type __Pascal__Options } from "./__kebab__.js";
