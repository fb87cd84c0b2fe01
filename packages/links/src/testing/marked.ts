export const unmarked = (text: string): string => text.replace(/[«»]/g, "");

export const redacted = (text: string): string => text.replace(/«[^»]*»/g, "[link removed]");
