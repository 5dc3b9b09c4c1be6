export const voiceSchemas = {};
