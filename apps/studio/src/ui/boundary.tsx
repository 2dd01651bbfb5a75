import { Component, type ReactNode } from "react";
import { Banner } from "./states.tsx";

/** State comes from models and from other people's middleware. What cannot be drawn must not blank the page. */
export class Boundary extends Component<{ children: ReactNode; fallback?: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      this.props.fallback ?? <Banner tone="error">This cannot be shown ({String(error)}). Reload the page.</Banner>
    );
  }
}
