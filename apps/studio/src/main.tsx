import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { queries } from "./api/queries.ts";
import { App } from "./app.tsx";
import { Boundary } from "./ui/boundary.tsx";
import { applyStoredTheme } from "./ui/theme-button.tsx";
import "@fontsource-variable/inter/wght.css";
import "./styles/index.css";

applyStoredTheme();
createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={queries}>
    <Router base="/studio">
      <Boundary>
        <App />
      </Boundary>
    </Router>
  </QueryClientProvider>,
);
