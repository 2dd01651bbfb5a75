// Imported on use. Naming the parts here keeps the rest of the SDK's client out of the bundle.
export { auth, extractWWWAuthenticateParams, OAuthError } from "@modelcontextprotocol/client";
