import type { PackagedProvider } from "./provider.ts";

export const bedrock: PackagedProvider = {
  // Without a key, the AWS SDK finds credentials in its usual places.
  access: {
    keyVariable: "AWS_BEARER_TOKEN_BEDROCK",
    keyRequired: false,
    baseURLVariable: "AWS_ENDPOINT_URL_BEDROCK_RUNTIME",
  },
};
