import type { LanguageModel } from "ai";

export const MODEL_HELP =
  "anthropic:NAME (with ANTHROPIC_API_KEY), or openai:NAME (with OPENAI_API_KEY, or OPENAI_BASE_URL for any compatible endpoint)";

/** GPT-5.6 and later are reported to refuse function tools on Chat Completions while they reason. */
const NEEDS_RESPONSES = /^gpt-(?:5\.[6-9]|[6-9])/;

/**
 * Turns the value of `--model` into an AI SDK model, or throws an error that says what to set.
 * An endpoint comes from the same environment as its key, so no option can send a key elsewhere.
 */
export async function resolveModel(
  option: string,
  env: NodeJS.ProcessEnv = process.env,
): Promise<LanguageModel> {
  // The SDK prints its warnings through the console, and stdout belongs to the command's result.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const [, provider, name = ""] = /^(\w+)[:/](.+)$/.exec(option) ?? [];
  switch (provider?.toLowerCase()) {
    case "anthropic":
      return anthropicModel(name, env);
    case "openai":
      return openaiModel(name, env);
    default:
      throw new Error(`--model ${option}: expected ${MODEL_HELP}`);
  }
}

async function anthropicModel(name: string, env: NodeJS.ProcessEnv): Promise<LanguageModel> {
  const apiKey = env.ANTHROPIC_API_KEY;
  if (!apiKey) throw new Error(`--model anthropic:${name} needs ANTHROPIC_API_KEY`);
  // Anthropic's own clients expect this variable without `/v1`, and the AI SDK expects it with.
  const host = (env.ANTHROPIC_BASE_URL || "https://api.anthropic.com").replace(/(\/v1)?\/?$/, "");
  const { createAnthropic } = await import("@ai-sdk/anthropic");
  return createAnthropic({ apiKey, baseURL: `${host}/v1` })(name);
}

async function openaiModel(name: string, env: NodeJS.ProcessEnv): Promise<LanguageModel> {
  const apiKey = env.OPENAI_API_KEY;
  if (!apiKey && !env.OPENAI_BASE_URL) {
    throw new Error(`--model openai:${name} needs OPENAI_API_KEY, or OPENAI_BASE_URL for another endpoint`);
  }
  if (!env.OPENAI_BASE_URL || NEEDS_RESPONSES.test(name)) {
    const { createOpenAI } = await import("@ai-sdk/openai");
    const baseURL = env.OPENAI_BASE_URL || "https://api.openai.com/v1";
    const { defaultSettingsMiddleware, wrapLanguageModel } = await import("ai");
    return wrapLanguageModel({
      model: createOpenAI({ apiKey: apiKey ?? "", baseURL }).responses(name),
      // Responses keeps each request on the server unless it is told not to.
      middleware: defaultSettingsMiddleware({ settings: { providerOptions: { openai: { store: false } } } }),
    });
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ name: "openai", apiKey, baseURL: env.OPENAI_BASE_URL })(name);
}
