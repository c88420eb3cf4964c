export * from "../adapters/ai-sdk.js";
