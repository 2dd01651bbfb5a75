import {
  Application,
  type Context,
  Converter,
  type DeclarationReflection,
  LiteralType,
  ReferenceReflection,
  ReflectionKind,
  TSConfigReader,
  UnionType,
} from "typedoc";

export interface EntryPoint {
  /** What a program imports, such as `keelson/sqlite`. */
  specifier: string;
  /** The name of its page in docs/reference. */
  file: string;
  /** The `@module` comment of its file in entries/. */
  summary: string;
  exports: DeclarationReflection[];
}

/** What each of the named files in `folder` exports, as TypeDoc reads it from the source. */
export async function readEntryPoints(folder: string, names: string[], tsconfig: string): Promise<EntryPoint[]> {
  const options = {
    entryPoints: names.map((name) => `${folder}/${name}.ts`),
    tsconfig,
    // Many options have a type that is not exported, and a reader needs its fields all the same.
    plugin: [import.meta.resolve("typedoc-plugin-missing-exports")],
    collapseInternalModule: true,
    excludeExternals: true,
    excludeInternal: true,
    excludeProtected: true,
    disableGit: true,
    sourceLinkTemplate: "{path}",
    skipErrorChecking: true,
    readme: "none",
    sort: ["source-order" as const],
    logLevel: "Error" as const,
  };
  const app = await Application.bootstrapWithPlugins(options, [new TSConfigReader()]);
  const spelledOut = new Map<DeclarationReflection, UnionType>();
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, each) => {
    const strings = stringsOf(context, each);
    if (strings) spelledOut.set(each, strings);
  });
  const project = await app.convert();
  if (!project) throw new Error("TypeDoc could not read the entry points.");
  for (const [alias, strings] of spelledOut) alias.type = strings;

  return names.map((name) => {
    const { children = [], comment } = project.getChildByName([name]) as DeclarationReflection;
    const exports = children.filter((each) => each.name !== "<internal>");
    for (const each of exports) if (each instanceof ReferenceReflection) preferDeclaredName(each);
    const summary = comment?.summary.map(({ text }) => text).join("") ?? "";
    return name === "index"
      ? { specifier: "keelson", file: "keelson.md", summary, exports }
      : { specifier: `keelson/${name}`, file: `${name}.md`, summary, exports };
  });
}

/** Of two names for one thing, TypeDoc takes the first for the real one, and that is often the name of `deepagents`. */
function preferDeclaredName(alias: ReferenceReflection): void {
  const target = alias.getTargetReflectionDeep();
  if (alias.project.getSymbolIdFromReflection(target)?.qualifiedName !== alias.name) return;
  [alias.name, target.name] = [target.name, alias.name];
}

/** The strings of a type such as `typeof STATUSES[number]`, since a reader cannot see that constant. */
function stringsOf(context: Context, alias: DeclarationReflection): UnionType | undefined {
  const symbol = alias.kindOf(ReflectionKind.TypeAlias) ? context.getSymbolFromReflection(alias) : undefined;
  const type = symbol && context.checker.getDeclaredTypeOfSymbol(symbol);
  if (!type?.isUnion() || !type.types.every((each) => each.isStringLiteral())) return undefined;
  return new UnionType(type.types.map(({ value }) => new LiteralType(value)));
}
