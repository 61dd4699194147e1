// Bundles each src/entries/NAME.ts, and the styles that it imports, into static/dist.
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import { build } from "esbuild";

const outdir = "static/dist";
const entries = (await readdir("src/entries")).map((name) => `src/entries/${name}`);
const { metafile, outputFiles } = await build({
  entryPoints: [...entries, "styles/icon.svg"],
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  target: ["chrome123", "firefox128", "safari17.5"],
  entryNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "copy" },
  metafile: true,
  write: false,
});

const manifest = {};
for (const [path, { entryPoint, cssBundle }] of Object.entries(metafile.outputs)) {
  if (extname(path) === ".svg") manifest["icon.svg"] = basename(path);
  if (!entries.includes(entryPoint)) continue;
  const name = basename(entryPoint, ".ts");
  manifest[`${name}.js`] = basename(path);
  if (cssBundle) manifest[`${name}.css`] = basename(cssBundle);
}

await rm(outdir, { recursive: true, force: true });
await mkdir(outdir);
await Promise.all(outputFiles.map((file) => writeFile(file.path, file.contents)));
await writeFile(`${outdir}/manifest.json`, JSON.stringify(manifest));
