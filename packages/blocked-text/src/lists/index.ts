export { confidentialityTerms } from "./confidentiality.js";
