import { examples } from "../../testing/examples.js";

// Write a few addresses as people do, between ‹ and ›, and a sentence that must stay.
examples("__kebab__ streets", ["Send it to ‹Rruga Myslym Shyri 12›.", "The rruga was closed for 12 days."]);
