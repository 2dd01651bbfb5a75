import { bindBackend } from "./bind.ts";
import type { Backend, BackendScope, Change, Files } from "./protocol.ts";

/** A backend and the folder that it serves. The default backend's is "/". */
export interface Route {
  folder: string;
  backend: Backend;
}

export const inner = ({ folder }: Route, path: string): string =>
  folder === "/" ? path : path.slice(folder.length) || "/";
export const outer = ({ folder }: Route, path: string): string => (folder === "/" ? path : folder + path);

/** All routes to state share the one `files` key, so each is shown the part that lies under its folder. */
function scopeWithin(folder: string, scope: BackendScope): BackendScope {
  let view: Files | undefined;
  const state = {
    ...scope.state,
    get files(): Files {
      view ??= Object.fromEntries(
        Object.entries((scope.state.files ?? {}) as Files).flatMap(([path, file]) =>
          path.startsWith(`${folder}/`) ? [[path.slice(folder.length), file]] : [],
        ),
      );
      return view;
    },
  };
  return { ...scope, state };
}

export function bindRoute({ folder, backend }: Route, scope: BackendScope): Backend {
  return bindBackend(backend, folder === "/" ? scope : scopeWithin(folder, scope));
}

/** A path, its route, and the name that the route's backend has for it. */
export interface Place {
  path: string;
  route: Route;
  own: string;
}

type Update = Pick<Change, "filesUpdate">;

/** A route's changes to `files`, under their full paths. */
export function outerUpdate(route: Route, { filesUpdate }: Update): Update {
  const changes = Object.entries(filesUpdate ?? {}).map(([path, file]) => [outer(route, path), file]);
  return changes.length > 0 ? { filesUpdate: Object.fromEntries(changes) } : {};
}
