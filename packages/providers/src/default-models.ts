/** The model that each provider's key selects. Providers retire models, so no other code names one. */
export const defaultModels = {
  openai: "gpt-6.1-terra",
  deepseek: "deepseek-flash",
  siliconflow: "Qwen/Qwen3-32B",
  openrouter: "openai/gpt-6.1-terra",
  anthropic: "claude-sonnet-5-5",
  google: "gemini-3.8-flash",
} as const;
