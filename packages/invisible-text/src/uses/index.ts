import { breakUses } from "./breaks.js";
import { directionUses } from "./direction.js";
import { emojiUses } from "./emoji.js";
import { joinerUses } from "./joiners.js";
import type { Use } from "./use.js";
import { variantUses } from "./variants.js";

export const USES: readonly Use[] = [
  ...breakUses,
  ...directionUses,
  ...emojiUses,
  ...joinerUses,
  ...variantUses,
];
